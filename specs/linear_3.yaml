# Move a tower from A to C, only between neighbours in the row A-B-C.
# Source: Scorer, Grundy and Smith, "Some binary games", 1944.
title: Three rods in a row, end to end
rods: [A, B, C]
disks:
  - {sizes: 1..n, start: A, goal: C}
rules:
  moves: [A<->B, B<->C]
