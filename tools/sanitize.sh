#!/usr/bin/env bash
# ./dev sanitize [thread]
set -euo pipefail
source tools/dependencies.sh

need_packages "${build_packages[@]}" "${toolchain_packages[@]}"
kinds=${1:-address,undefined}
folder=build-${kinds%%,*}
# Optimising code that is instrumented takes longer than it saves in one run of the tests.
configure "$folder" -DCMAKE_BUILD_TYPE=Sanitize -DCMAKE_CXX_FLAGS_SANITIZE="-O0 -D_GLIBCXX_ASSERTIONS" -DHANOI_SANITIZE="$kinds"
cmake --build "$folder"
# A finding must not pass for exit status 1, "not solved".
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1 TSAN_OPTIONS=exitcode=99:halt_on_error=1
ctest --test-dir "$folder" --output-on-failure --parallel "$(nproc)" --label-exclude script "${@:2}"
