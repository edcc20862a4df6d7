ruleset: rancor-pit
about: Star Wars D6 damage and repair, after Whill's house rules at the Rancor Pit.
main_type: spaceship

options:
  wild_die:
    default: yes
    help: One die is wild in skill, damage and resistance rolls
  wild_one:
    one_of: [counts, cancels]
    default: counts
    help: A first wild 1 counts as 1, or cancels itself and the highest other die
  shields_resist_ion:
    default: yes
    help: Ray shields add to the roll against ion damage
  tractor_hits_on_tie:
    default: no
    help: A tractor beam's attack hits when it only equals the difficulty
  skill_damage_bonus:
    default: no
    help: An attack adds 1 to its damage for each 4 by which it beats the difficulty

dice:
  skill:
    wild: wild_die
    one: wild_one
  damage:
    wild: wild_die
    one: wild_one
  resistance:
    wild: wild_die
    one: wild_one

tracks:
  levels: [undamaged, light, heavy, severe, destroyed]
  difficulties: [very easy, easy, moderate, difficult, very difficult, heroic]
  scales: [character, speeder, walker, starfighter, capital, death star]
  gravities: [zero, light, standard, heavy]

values:
  condition: >-
    if status is light then "lightly damaged"
    else if status is heavy then "heavily damaged"
    else if status is severe then "severely damaged"
    else status
