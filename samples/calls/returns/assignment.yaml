title: A function that returns a list of moves
tasks:
  - spec: hanoi
    n: [1, 2, 3, 6]
    points: 10
    call: hanoi({n}, "A", "C", "B")
    moves_from: returned
