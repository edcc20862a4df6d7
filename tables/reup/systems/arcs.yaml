system: arcs
title: Shields
for: [shielding]
members: [front, back, left, right]
diagram: |
  .    front .
  left .     right
  .    back  .

# Everything is in pips, and counted from the layout in the craft's file.
fields:
  moved: 0
  lost: 0

values:
  fitted: shields.fitted
  can_take: no
  factory: >-
    if it is not front then pips(share(shield_layout, it))
    else pips(shield_dice) - sum(each arc in arcs where arc is not front giving arc.factory)
  pips: max(0, factory + moved - lost)
  gauge: cover(it)
