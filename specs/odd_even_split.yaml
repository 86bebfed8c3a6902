# Deal a tower on A in turn to C and D, the largest disk to C, with B as a spare rod.
# Source: the later edition of the Extended Hanoi assignment.
title: Split a tower into odd and even disks
rods: [A, B, C, D]
disks:
  - {sizes: 1..n, start: A, goal: [C, D], deal_from: largest}
