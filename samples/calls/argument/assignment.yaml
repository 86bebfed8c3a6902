title: A program that takes n as an argument
tasks:
  - {spec: hanoi, n: [1, 2, 3, 6], points: 10, args: ["{n}"], stdin: ""}
