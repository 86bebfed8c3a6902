# Move a tower from A to D, every move going one way round the circle A, B, C, D.
# Source: OEIS A338089.
title: Four rods in a one-way circle, three steps round
rods: [A, B, C, D]
disks:
  - {sizes: 1..n, start: A, goal: D}
rules:
  moves: [A->B, B->C, C->D, D->A]
