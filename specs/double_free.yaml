# Move from A to C a tower with two identical disks of each size; equal disks may touch.
# Source: Graham, Knuth and Patashnik, "Concrete Mathematics", exercise 1.11.
title: Double tower
rods: [A, B, C]
disks:
  - {sizes: 1..n, start: A, goal: C}
  - {sizes: 1..n, start: A, goal: C}
rules:
  size: smaller_or_equal
