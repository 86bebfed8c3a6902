# Sort two towers of alternating colours, on A and B, into one of each colour; the largest disks change places.
# Source: the French mathematical games championship, 1988, with n = 3.
title: Separate two colours and swap the bases
rods: [A, B, C]
disks:
  - {sizes: 1..n, colour: white, start: [A, B], goal: B, deal_from: largest}
  - {sizes: 1..n, colour: black, start: [B, A], goal: A, deal_from: largest}
rules:
  size: smaller_or_equal
