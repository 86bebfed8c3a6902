# The largest disk, on A, and the tower of all the others, on C, change places; it pays to move the largest twice.
# Source: a case of Romik, "Shortest paths in the Tower of Hanoi graph and finite automata", 2006.
title: Swap the largest disk and the rest
rods: [A, B, C]
disks:
  - {sizes: 1..n-1, start: C, goal: A}
  - {sizes: n..n, start: A, goal: C}
