# Move a tower from A to C, every move going one way round the circle A, B, C, D.
# Source: OEIS A292764.
title: Four rods in a one-way circle, two steps round
rods: [A, B, C, D]
disks:
  - {sizes: 1..n, start: A, goal: C}
rules:
  moves: [A->B, B->C, C->D, D->A]
