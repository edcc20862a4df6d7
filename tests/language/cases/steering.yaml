craft: Steering
type: boat
hull: 2D
guns:
  - name: Swivel
  - name: Mortar
effects:
  nested: |
    if leaks > 0 then
      if leaks > 5 then set leaks to 100
    else set leaks to 50
  ladder:
    takes:
      rung: number
    do: |
      # a comment, and a blank line

      if rung is 1 then set leaks to 10  # another
      else if rung is 2 then
        set leaks to 20
      else set leaks to 30
  pump:
    takes:
      buckets:
        default: 2
    do: subtract buckets from leaks
actions:
  ram:
    takes:
      other: craft
    do: |
      aboard other do add 3 to leaks
      add other.leaks + 1 to leaks
  row:
    do: if leaks > 0 then refuse "it is too full of water"
examples:
  - name: An else belongs to the if that it lines up with
    play: |
      rule nested
      expect leaks is 50
  - name: Else if takes the first that holds
    play: |
      rule ladder 2
      expect leaks is 20
      rule ladder 7
      expect leaks is 30
  - name: A then governs the rest of its line
    play: |
      rule if no then leak; leak
      expect leaks is 0
  - name: A branch may end a line of effects
    play: |
      rule leak; if leaks is 1 then leak
      expect leaks is 2
  - name: Let keeps the value that it had
    play: |
      rule let before be leaks; leak; leak; add before to leaks
      expect leaks is 2
  - name: Needs ends its block when it fails
    play: |
      rule leak; needs leaks > 1; leak
      expect leaks is 1
  - name: Repeat runs so many times, and never fewer than none
    play: |
      rule repeat 3 times do leak
      rule repeat -1 times do leak
      expect leaks is 3
  - name: Repeat rolls a die code
    play: |
      rule repeat 1D times do leak --rolls 4
      expect leaks is 4
  - name: For each visits every member
    play: |
      rule for each gun in guns do damage gun
      expect count(each gun in guns where gun.hurt) is 2
  - name: A loop may govern a branch on its own line
    play: |
      rule for each n in [1, 2, 3] do if n > 1 then leak else add 10 to leaks
      expect leaks is 12
  - name: The GM chooses
    play: |
      rule choose gun from guns; damage gun --answer mortar
      expect first(each gun in guns where gun.hurt) is "Mortar"
  - name: With no GM the unattended answer is taken
    play: |
      rule choose n from [1, 2, 3] unattended 3; set leaks to n
      expect leaks is 3
  - name: Ask is no unless the GM says yes
    play: |
      rule if ask "Rocks?" then leak
      rule if ask "Rocks?" then leak --answer yes
      expect leaks is 1
  - name: An input that is left out has its default
    play: |
      rule set leaks to 9; pump; run pump 3
      expect leaks is 4
  - name: Aboard acts on a second craft
    others:
      - {craft: Log, type: raft, hull: 1D}
    play: |
      ram Log
      expect leaks is 4
      Log: expect leaks is 3
  - name: Refuse stops an action
    play: |
      rule leak
      refused row
