#!/usr/bin/env bash
# source_feedback_test.sh PROGRAM [TEST...]
# Grades programs in all five languages with the real executable: mends, places, call trees and the test of recursion.
set -euo pipefail
HANOI_GRADER=$(realpath "$1")
export HANOI_GRADER
cd "$(dirname "$0")"
exec python3 -B -m unittest "${@:2}"
