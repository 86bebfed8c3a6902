#!/usr/bin/env bash
# ./dev lint [FOLDER...]
set -euo pipefail
source tools/dependencies.sh

need_packages "${build_packages[@]}" clang-tidy-19:clang-tidy-19 shellcheck:shellcheck
bash tools/format.sh --check
if (($# == 0)); then
    find dev .ci/run tools tests grader -type f \( -name '*.sh' -o -name dev -o -name run \) -print0 |
        xargs -0 shellcheck --external-sources
    set -- grader/*/ grader/main.cpp reference tests/*/
fi
printf '%s\0' "$@" | xargs -0 -n 1 -P "$(nproc)" bash tools/tidy.sh
echo "Lint found nothing."
