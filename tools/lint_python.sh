#!/usr/bin/env bash
# Lints the Python that is built into the program and that of the tests, and checks the types of the former.
set -euo pipefail
source tools/dependencies.sh

need_packages flake8:flake8 mypy:mypy
mapfile -t sources < <(find grader -name '*.py')
flake8 --max-line-length 120 "${sources[@]}" tests
mypy --strict --no-error-summary --cache-dir /dev/null "${sources[@]}"
