#!/usr/bin/env bash
# ./dev demo [OPTION OF grade...]
set -euo pipefail
source tools/dependencies.sh

need_packages "${build_packages[@]}" "${toolchain_packages[@]}"
./dev build

options=("$@")

# grade_sample ASSIGNMENT CLASS NAME
grade_sample() {
    local command=(build/hanoi-grader grade "$1" "$2" --out "build/demo/$3" "${options[@]}")
    printf '\n$ %s\n' "${command[*]}"
    "${command[@]}"
}

rm -rf build/demo
grade_sample extended_hanoi samples/class move-files
for class in samples/programs/*/; do
    assignment=$(basename "$class")
    grade_sample "$assignment" "${class%/}" "$assignment"
done

printf '\nOpen these in a browser. Beside each are grades.csv, results.json and a page for each student.\n'
printf '  %s\n' "$PWD"/build/demo/*/index.html
