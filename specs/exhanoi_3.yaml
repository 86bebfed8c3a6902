# Gather on C 3n disks that are dealt, from the smallest, to B B A.
# Source: the Extended Hanoi assignment, github.com/Data-Structures-4022-NIT/ExHanoi.
title: Gather 3n disks from two rods
rods: [A, B, C]
disks:
  - {sizes: 1..3n, start: [B, B, A], goal: C}
