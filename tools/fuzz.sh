#!/usr/bin/env bash
# ./dev fuzz [SECONDS [TARGET...]]: a finding is left in build-fuzz/findings/, and belongs in a test.
set -euo pipefail
source tools/dependencies.sh

need_packages "${build_packages[@]}" clang-19:clang++-19 llvm-19 libclang-rt-19-dev
seconds=${1:-600}
targets=("${@:2}")
((${#targets[@]} > 0)) || mapfile -t targets < <(basename -s _fuzzer.cpp tests/fuzz/*_fuzzer.cpp)
configure build-fuzz -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=Fuzz -DCMAKE_CXX_FLAGS_FUZZ="-O1 -gline-tables-only -Wno-deprecated-declarations -D_GLIBCXX_ASSERTIONS" \
    -DHANOI_SANITIZE=fuzzer-no-link,address,undefined
cmake --build build-fuzz --target "${targets[@]/%/_fuzzer}"

fuzz_one() {
    local corpus=build-fuzz/corpus/$1 log=build-fuzz/$1.log seeds=()
    case $1 in
        log | data_set) seeds=(samples/logs samples/class/sample-0[2-6]) ;;
        spec) seeds=(specs) ;;
        source) seeds=(samples/programs samples/calls) ;;
        gradebook | adjustments) seeds=(samples/platforms samples/term) ;;
    esac
    mkdir -p "$corpus" build-fuzz/findings
    if "build-fuzz/tests/$1_fuzzer" -max_total_time="$2" -max_len=1024 -timeout=20 -artifact_prefix="build-fuzz/findings/$1-" \
        "$corpus" "${seeds[@]}" >"$log" 2>&1; then
        echo "$1: $(tail -n 1 "$log")"
    else
        echo "$1: a finding; see $log"
        return 1
    fi
}
export -f fuzz_one
printf '%s\n' "${targets[@]}" | xargs -P "$(nproc)" -I TARGET bash -c "fuzz_one TARGET $((seconds))"
