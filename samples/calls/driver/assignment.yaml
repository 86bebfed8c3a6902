title: A class that the instructor's driver uses
languages: [java]
tasks:
  - {spec: hanoi, n: [1, 2, 3, 6], points: 10, provide: [Driver.java]}
