# A house rule. It applies once campaign.yaml lists it. To see what it would do:
#   hullcode compare wayward 5D --rules rancor-pit --rules gentle
variant: gentle
about: A hit has to be truly huge to destroy a spaceship outright.
extends: rancor-pit
charts:
  spaceship.damage:
    rows:
      16-19:
        text: Crippled, but in one piece
        do: suffer severe

# `hullcode check` plays this.
examples:
  - name: A margin of 19 no longer destroys
    play: |
      hit --margin 19 --rolls 5
      expect status is severe
