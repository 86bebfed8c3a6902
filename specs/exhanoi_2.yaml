# A white tower on A and a gray one on C change places on four rods, and the colours never touch.
# Source: the Extended Hanoi assignment, github.com/Data-Structures-4022-NIT/ExHanoi.
title: Swap two towers that may not touch
rods: [A, B, C, D]
disks:
  - {sizes: 1..n, colour: white, start: A, goal: C}
  - {sizes: 1..n, colour: gray, start: C, goal: A}
rules:
  colour: same
