# A white tower on A and a black one on C change places; equal disks may touch.
# Source: Minsker's Twin Tower, or Little Tower of Antwerpen.
title: Twin towers
rods: [A, B, C]
disks:
  - {sizes: 1..n, colour: white, start: A, goal: C}
  - {sizes: 1..n, colour: black, start: C, goal: A}
rules:
  size: smaller_or_equal
