craft_type: falling
about: Falls, for anything that has `toughness` and `resist`.
shared: yes

values:
  usual_pull: standard

actions:
  fall:
    help: Fall and hit the ground
    takes:
      meters:
        type: number
        least: 0
        needed: yes
      pull:
        keys: [gravity]
        one_of: [light, standard, heavy]
        help: Light or heavy gravity takes off or adds 2D
    do: |
      let listed be look falling at meters
      let felt be if pull is none then usual_pull else pull
      let dealt be listed + (if felt is heavy then 2D else if felt is light then -2D else 0D)
      if listed is 0 or dealt < 1D then say "The fall does no harm"
      else resist dealt, toughness
