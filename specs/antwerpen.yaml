# Three towers, one on each rod, each move on to the next rod; equal disks may touch.
# Source: Minsker, "The Towers of Antwerpen problem", 1989.
title: Towers of Antwerpen
rods: [A, B, C]
disks:
  - {sizes: 1..n, colour: red, start: A, goal: B}
  - {sizes: 1..n, colour: yellow, start: B, goal: C}
  - {sizes: 1..n, colour: black, start: C, goal: A}
rules:
  size: smaller_or_equal
