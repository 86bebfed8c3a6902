#!/usr/bin/env bash
# ./dev sanitize [address | thread] [FOLDER OF tests/...]
set -euo pipefail
source tools/dependencies.sh

need_packages "${build_packages[@]}" "${toolchain_packages[@]}" "${test_packages[@]}" "${fuzz_packages[@]}"
kind=${1:-address}
folder=build-$kind
tests=("${@:2}")
# The fuzz targets share this build, so that CI compiles the sources only once more.
[[ $kind == address ]] && kind=fuzzer-no-link,address,undefined
# Optimising code that is instrumented takes longer than it saves in one run of the tests.
configure "$folder" -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_C_COMPILER=clang-19 -DCMAKE_BUILD_TYPE=Sanitize \
    -DCMAKE_CXX_FLAGS_SANITIZE="-O0 -Wno-deprecated-declarations -D_GLIBCXX_ASSERTIONS" -DHANOI_SANITIZE="$kind"
cmake --build "$folder" -- "${tests[@]/%/_tests}"
# A finding must not pass for exit status 1, "not solved".
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1 TSAN_OPTIONS=exitcode=99:halt_on_error=1
names=${tests[*]:-.*}
ctest --test-dir "$folder" --output-on-failure --parallel "$(nproc)" --label-exclude script --tests-regex "^(${names// /|})$"
[[ $kind == thread ]] || FUZZ_SEED=1 bash tools/fuzz_targets.sh "$folder" 4
