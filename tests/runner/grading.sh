# shellcheck shell=bash
# Sourced by the tests of calls. They run in a scratch folder, with the program's path as $1.
set -euo pipefail
program=$(realpath "$1")
# shellcheck disable=SC2034  # the tests read it
top=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
failures=0

# write FILE: from standard input.
write() {
    mkdir -p "$(dirname "$1")"
    cat >"$1"
}

# grade ASSIGNMENT CLASS. What is tested does not depend on the kind of sandbox, so it also runs where there is none.
grade() {
    "$program" grade "$@" --format json >results.json 2>errors.txt && return
    grep --quiet 'cannot confine' errors.txt || { cat errors.txt && exit 1; }
    "$program" grade "$@" --format json --no-sandbox >results.json
}

# expect STUDENT CONDITION: a jq condition on each student whose id starts so, of whom there must be one.
expect() {
    local words='def full: .score == .max_score; def clean: full and (.needs_review | not);
        def says(words): [.cases[] | .diagnosis[].message, .notes[].text, .run_message // ""] | any(contains(words));
        def cause(code): any(.cases[].diagnosis[]; .code == code);'
    local those=".students | map(select(.id | startswith(\"$1\")))"
    jq --exit-status "$words $those | length > 0 and all($2)" results.json >/dev/null && return
    echo "FAILED: $1: $2"
    jq --compact-output "$words $those | .[] | select(($2) | not) | {id, score},
        (.cases[] | {verdict, called, run_message, notes: [.notes[].text], diagnosis: [.diagnosis[].message]})" results.json
    failures=$((failures + 1))
}
