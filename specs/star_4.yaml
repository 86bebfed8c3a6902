# Move a tower from A to C, every move going to or from the hub B.
# Source: Stockmeyer, "Variations on the four-post Tower of Hanoi puzzle", 1994; OEIS A291876.
title: Four rods in a star, from tip to tip
rods: [A, B, C, D]
disks:
  - {sizes: 1..n, start: A, goal: C}
rules:
  moves: [A<->B, B<->C, B<->D]
