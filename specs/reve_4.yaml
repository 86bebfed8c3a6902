# Move a tower from A to D under the classic rules, with two spare rods.
# Source: the Reve's puzzle; Bousch, "La quatrième tour de Hanoï", 2014; OEIS A007664.
title: The Reve's puzzle, on four rods
rods: [A, B, C, D]
disks:
  - {sizes: 1..n, start: A, goal: D}
