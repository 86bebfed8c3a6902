# Move a tower from A to B, every move going one way round the circle A, B, C.
# Source: Atkinson, "The cyclic Towers of Hanoi", 1981; OEIS A005665.
title: Three rods in a one-way circle, one step round
rods: [A, B, C]
disks:
  - {sizes: 1..n, start: A, goal: B}
rules:
  moves: [A->B, B->C, C->A]
