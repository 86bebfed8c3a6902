#!/usr/bin/env bash
# Lints the JavaScript, CSS and HTML that are built into the program, and the JavaScript of the tests.
set -euo pipefail
source tools/dependencies.sh

need_node_modules
PATH=$PWD/node_modules/.bin:$PATH

mapfile -t scripts < <(find grader/*/assets grader/web/page tests tools/web -name '*.js' -o -name '*.mjs' -o -name '*.cjs')
eslint --config tools/web/eslint.config.mjs --max-warnings 0 "${scripts[@]}"
tsc --project tools/web/tsconfig.pages.json
tsc --project tools/web/tsconfig.checker.json
tsc --project tools/web/tsconfig.node.json
stylelint --config tools/web/stylelint.json 'grader/*/{assets,page}/**/*.css'
html-validate --config tools/web/html-validate.json 'grader/*/{assets,page}/**/*.html'
