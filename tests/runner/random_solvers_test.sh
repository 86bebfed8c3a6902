#!/usr/bin/env bash
# The recursion in each language, with random names, orders of parameters, types and packaging. $SEED tries others.
# shellcheck source=tests/runner/grading.sh
source tests/runner/grading.sh

python3 "$top/tests/runner/random_solvers.py" class "${SEED:-1}"
echo 'tasks: [{spec: hanoi, n: [1, 4], points: 100, call: auto}]' >task.yaml
grade task.yaml class
expect right- clean
expect slip- '.score < 100'
((failures == 0))
