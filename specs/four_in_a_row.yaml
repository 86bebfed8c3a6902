# Move a tower from A to D, only between neighbours in the row A-B-C-D.
# Source: Stockmeyer, "Variations on the four-post Tower of Hanoi puzzle", 1994; OEIS A160002.
title: Four rods in a row
rods: [A, B, C, D]
disks:
  - {sizes: 1..n, start: A, goal: D}
rules:
  moves: [A<->B, B<->C, C<->D]
