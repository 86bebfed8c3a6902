# Gather on C 5n disks that are dealt, from the smallest, to B B B A A.
# Source: the later edition of the Extended Hanoi assignment.
title: Gather 5n disks from two rods
rods: [A, B, C]
disks:
  - {sizes: 1..5n, start: [B, B, B, A, A], goal: C}
