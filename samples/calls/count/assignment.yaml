title: The fewest moves on four rods
tasks:
  - {spec: reve_4, n: [1, 3, 6, 12], points: 10, answer: count}
