#!/usr/bin/env bash
# ./dev test [CTEST OPTION...]
set -euo pipefail
source tools/dependencies.sh

need_packages "${build_packages[@]}" "${toolchain_packages[@]}" "${test_packages[@]}"
need_node_modules
configure build
cmake --build build
ctest --test-dir build --output-on-failure --parallel "$(nproc)" "$@"
