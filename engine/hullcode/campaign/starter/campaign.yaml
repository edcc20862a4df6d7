campaign: My campaign
# A rule set, then any variants; later ones win. Try: [rancor-pit, gentle]
rules: [rancor-pit]
# With `ask: yes`, hullcode tells you what to roll and waits for your real dice.
ask: no
