# Move a tower from A to B, every move going one way round the circle A, B, C, D.
# Source: OEIS A338024.
title: Four rods in a one-way circle, one step round
rods: [A, B, C, D]
disks:
  - {sizes: 1..n, start: A, goal: B}
rules:
  moves: [A->B, B->C, C->D, D->A]
