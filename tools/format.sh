#!/usr/bin/env bash
# ./dev format [--check]
set -euo pipefail
source tools/dependencies.sh

need_packages clang-format-19:clang-format-19
mode=(-i)
[[ ${1:-} == --check ]] && mode=(--dry-run --Werror)
find grader reference tests -name '*.[ch]pp' -print0 | xargs -0 clang-format-19 "${mode[@]}"
