# Move a tower from A to C; on the way a disk may be larger than any disk beneath it by at most 2.
# Source: Wood, 1981; Dinitz and Solomon, "Optimality of an algorithm solving the Bottleneck Tower of Hanoi
# problem", 2008.
title: Bottleneck tower, two sizes of slack
rods: [A, B, C]
disks:
  - {sizes: 1..n, start: A, goal: C}
rules:
  size: {larger_by_at_most: 2}
