craft_type: called-shots
about: Attacks aimed at one part of a craft. What a hit does to that part is yours to say.
shared: yes
includes: [gunnery]

actions:
  attack:
    takes:
      aim:
        one_of: [section, subsection, spot]
        help: Call the shot, which adds dice to its difficulty
    do: |
      let craft_scale be if attacker is none then none else attacker.scale
      let firing_scale be if weapon is none then craft_scale else weapon.scale_now
      if aim is not none and scale_gap(if attack_scale is none then firing_scale else attack_scale) > 0 then
        refuse "a weapon of a larger scale cannot call its shots"
      let harder be if aim is none then 0 else roll (look called-shot at aim) for "called shot"
      let difficulty be target(difficulty) + harder
      same
