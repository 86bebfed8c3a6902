# The assignment of docs/grading-a-class.md. The folders beside it are named as Blackboard names its downloads.
title: Hanoi
due: 2026-03-01T23:59:00+01:00
late: {per_day: 0.1, max_days: 3}
tasks:
  - spec: hanoi
    n: [3]
    points: 80
  - name: explanation
    manual: true
    points: 20
