# Move from A to C a tower of alternating colours, never putting a disk directly on one of its own colour.
# Source: the classic puzzle (Édouard Lucas, 1883), whose shortest solution keeps this rule.
title: Tower of alternating colours
rods: [A, B, C]
disks:
  - {sizes: 1..n, colour: [white, black], start: A, goal: C}
rules:
  colour: different
