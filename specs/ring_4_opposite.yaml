# Move a tower from A to the opposite rod B, only between neighbours on the ring A-C-B-D-A.
# Source: ring_4_adjacent, from the later edition of the Extended Hanoi assignment, with the other goal.
title: Four rods in a ring, to the opposite rod
rods: [A, B, C, D]
disks:
  - {sizes: 1..n, start: A, goal: B}
rules:
  moves: [A<->C, C<->B, B<->D, D<->A]
