# Move a tower from A to its neighbour C, only between neighbours on the ring A-C-B-D-A.
# Source: the later edition of the Extended Hanoi assignment.
title: Four rods in a ring, to the next rod
rods: [A, B, C, D]
disks:
  - {sizes: 1..n, start: A, goal: C}
rules:
  moves: [A<->C, C<->B, B<->D, D<->A]
