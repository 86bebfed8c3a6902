#!/usr/bin/env bash
# tests/report/browser_test.sh PROGRAM: uses the pages of a graded class in headless Chromium.
set -euo pipefail

if [[ ! -d node_modules/playwright-core ]]; then
    echo "The npm packages are not installed: run ./dev test, or npm ci." >&2
    exit 1
fi
HANOI_GRADER=$(realpath "$1") exec node tests/report/browser_test.mjs
