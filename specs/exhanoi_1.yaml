# Gather on C 6n disks that are dealt, from the smallest, to A B B C C C.
# Source: the Extended Hanoi assignment, github.com/Data-Structures-4022-NIT/ExHanoi.
title: Gather 6n disks from three rods
rods: [A, B, C]
disks:
  - {sizes: 1..6n, start: [A, B, B, C, C, C], goal: C}
