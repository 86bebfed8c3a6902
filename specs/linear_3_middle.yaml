# Move a tower from A to B, only between neighbours in the row A-B-C.
# Source: Scorer, Grundy and Smith, "Some binary games", 1944.
title: Three rods in a row, to the middle
rods: [A, B, C]
disks:
  - {sizes: 1..n, start: A, goal: B}
rules:
  moves: [A<->B, B<->C]
