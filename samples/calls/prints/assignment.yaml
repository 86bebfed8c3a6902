title: A named function that prints
languages: [python]
tasks:
  - {spec: hanoi, n: [1, 2, 3, 6], points: 10, call: "move_stack({n}, 1, 3)"}
