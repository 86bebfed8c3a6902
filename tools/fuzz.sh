#!/usr/bin/env bash
# ./dev fuzz [SECONDS [TARGET...]]
set -euo pipefail
source tools/dependencies.sh

need_packages "${build_packages[@]}" "${fuzz_packages[@]}"
configure build-fuzz -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_C_COMPILER=clang-19 -DCMAKE_BUILD_TYPE=Fuzz \
    -DCMAKE_CXX_FLAGS_FUZZ="-O1 -gline-tables-only -Wno-deprecated-declarations -D_GLIBCXX_ASSERTIONS" \
    -DHANOI_SANITIZE=fuzzer-no-link,address,undefined
bash tools/fuzz_targets.sh build-fuzz "${1:-600}" "${@:2}"
