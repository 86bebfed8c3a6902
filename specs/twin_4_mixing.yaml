# A white tower on A and a gray one on C change places on four rods; colours may mix, and equal disks may touch.
# Source: exhanoi_2, from the Extended Hanoi assignment, without its colour rule.
title: Swap two towers that may mix
rods: [A, B, C, D]
disks:
  - {sizes: 1..n, colour: white, start: A, goal: C}
  - {sizes: 1..n, colour: gray, start: C, goal: A}
rules:
  size: smaller_or_equal
