# Move a tower from A to E under the classic rules, with three spare rods.
# Source: the Frame-Stewart problem; OEIS A007665.
title: Tower of Hanoi on five rods
rods: [A, B, C, D, E]
disks:
  - {sizes: 1..n, start: A, goal: E}
