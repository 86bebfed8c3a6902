# Split a tower of pairs of equal disks on A, white under black, into a white tower on B and a black one on C.
# Source: the start of double_ordered ("Concrete Mathematics", exercise 1.11), with another goal.
title: Split a double tower by colour
rods: [A, B, C]
disks:
  - {sizes: 1..n, colour: white, start: A, goal: B}
  - {sizes: 1..n, colour: black, start: A, goal: C}
rules:
  size: smaller_or_equal
