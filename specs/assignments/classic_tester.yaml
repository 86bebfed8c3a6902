# A method and its tester take a tower from A to C. The tester shows all three sizes in one output, or asks for n.
title: Tower of Hanoi with a tester

# Each weight is a share of a case's points. Change them here, or give one task a `scoring` of its own.
#   solved      any legal route to the goal
#   shortest    added in full for a shortest route, in part for a longer one; solved + shortest must be 1
#   wrong_goal  the right stacks on the wrong rods
#   progress    the most that an illegal or unfinished answer can earn
# To stop length from counting, write `solved: 1, shortest: 0`.
scoring: {solved: 0.8, shortest: 0.2, wrong_goal: 0.5, progress: 0.4}

tasks:
  - spec: hanoi
    n: [3, 4, 8]
    points: 100
    recursion: required
