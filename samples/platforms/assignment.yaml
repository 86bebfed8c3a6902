# The assignment that the sample downloads beside this file answer.
title: Tower of Hanoi
tasks:
  - {spec: hanoi, n: [3], points: 10}
