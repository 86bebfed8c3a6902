#!/usr/bin/env bash
# ./dev lint [FOLDER...]
set -euo pipefail
source tools/dependencies.sh

# Each folder may include only from those before it.
check_layers() {
    local layers=(grader/support grader/puzzle grader/spec grader/reading reference grader/judge grader/runner
        grader/batch grader/report grader/platform grader/cli) index later
    for index in "${!layers[@]}"; do
        for later in "${layers[@]:index+1}"; do
            if grep -rn "#include \"$later/" "${layers[index]}"; then
                echo "${layers[index]} may not depend on $later" >&2
                return 1
            fi
        done
    done
}

need_packages "${build_packages[@]}" clang-tidy-19:clang-tidy-19 shellcheck:shellcheck
bash tools/format.sh --check
if (($# == 0)); then
    check_layers
    find dev .ci/run tools tests grader -type f \( -name '*.sh' -o -name dev -o -name run \) -print0 |
        xargs -0 shellcheck --external-sources
    bash tools/lint_web.sh
    set -- grader/*/ grader/main.cpp reference tests/bench/*.cpp tests/fuzz/*.cpp
    for folder in tests/*/; do
        [[ $folder == tests/bench/ || $folder == tests/fuzz/ ]] || set -- "$@" "$folder"
    done
fi
printf '%s\0' "$@" | xargs -0 -n 1 -P "$(nproc)" bash tools/tidy.sh
echo "Lint found nothing."
