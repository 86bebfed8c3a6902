title: A method that changes three lists
tasks:
  - spec: hanoi
    n: [1, 2, 3, 6]
    points: 10
    call: hanota({stack A}, {stack B}, {stack C})
