# Move a tower from the hub A to B, every move going to or from the hub.
# Source: OEIS A291877.
title: Four rods in a star, from the hub to a tip
rods: [A, B, C, D]
disks:
  - {sizes: 1..n, start: A, goal: B}
rules:
  moves: [A<->B, A<->C, A<->D]
