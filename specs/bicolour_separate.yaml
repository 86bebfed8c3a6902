# Sort two towers of alternating colours, on A and B, into one of each colour; the largest disks stay.
# Source: a variant of a puzzle from the French mathematical games championship, 1988.
title: Separate two colours
rods: [A, B, C]
disks:
  - {sizes: 1..n, colour: white, start: [A, B], goal: A, deal_from: largest}
  - {sizes: 1..n, colour: black, start: [B, A], goal: B, deal_from: largest}
rules:
  size: smaller_or_equal
