# Move from A to C a tower of three colours in turn, never putting a disk directly on one of its own colour.
# Source: OEIS A055622.
title: Rainbow tower of three colours
rods: [A, B, C]
disks:
  - {sizes: 1..n, colour: [red, green, blue], start: A, goal: C}
rules:
  colour: different
