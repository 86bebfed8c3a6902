# Move a tower from A to C, one disk at a time, never putting a disk on a smaller one.
# Source: Édouard Lucas, 1883.
title: Tower of Hanoi
rods: [A, B, C]
disks:
  - {sizes: 1..n, start: A, goal: C}
