# Move a tower from A to C, every move going one way round the circle A, B, C.
# Source: Atkinson, "The cyclic Towers of Hanoi", 1981; OEIS A005666.
title: Three rods in a one-way circle, two steps round
rods: [A, B, C]
disks:
  - {sizes: 1..n, start: A, goal: C}
rules:
  moves: [A->B, B->C, C->A]
