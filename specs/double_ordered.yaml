# Move from A to C a tower of pairs of equal disks, each pair ending as it starts, white under black.
# Source: Graham, Knuth and Patashnik, "Concrete Mathematics", exercise 1.11.
title: Double tower that keeps its order
rods: [A, B, C]
disks:
  - {sizes: 1..n, colour: white, start: A, goal: C}
  - {sizes: 1..n, colour: black, start: A, goal: C}
rules:
  size: smaller_or_equal
