# Rearrange three coloured balls on rods that hold three, two and one; this goal is the farthest from the start.
# Source: Shallice, "Specific impairments of planning", 1982.
title: Tower of London
rods: [A, B, C]
start: {A: [green, red], B: [blue]}
goal: {A: [blue], B: [green, red]}
rules:
  size: any
  capacity: {A: 3, B: 2, C: 1}
