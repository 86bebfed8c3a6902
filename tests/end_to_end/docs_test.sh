#!/usr/bin/env bash
# Runs the `sh` blocks of the README and of each page under docs/, in order, in a scratch copy of the samples.
# Also checks that their links lead somewhere, and that docs/limits.md names every limit and output-formats.md every note.
set -euo pipefail
PATH=$(dirname "$1"):$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
failures=0

fail() {
    echo "FAILED: $1"
    failures=$((failures + 1))
}

run_blocks() {
    local folder
    folder=$scratch/$(basename "$1" .md)
    mkdir -p "$folder/build"
    cp -r samples specs "$folder"
    ln -s "$(command -v hanoi-grader)" "$folder/build/"
    # Only hanoi-grader may exit 1, which is "not solved". ./dev is what runs this test.
    cat >"$folder.sh" <<'END'
set -e
hanoi-grader() { command hanoi-grader "$@" || [[ $? == 1 ]]; }
END
    awk '/^```/ { inside = $0 == "```sh"; next } inside && !/^\.\/dev / { sub(/^build\/hanoi-grader/, "hanoi-grader"); print }' "$1" >>"$folder.sh"
    (cd "$folder" && bash "$folder.sh") >"$folder.out" 2>&1 </dev/null || fail "$1: $(tail -n 5 "$folder.out")"
}

for page in README.md docs/*.md; do
    run_blocks "$page"
    while read -r link; do
        [[ -e $(dirname "$page")/$link ]] || fail "$page links to $link"
    done < <(grep -oP '\]\(\K(?!https?:|#)[^)#]+' "$page")
done

while IFS= read -r line; do
    grep -qxF -- "$line" "$scratch/README.out" || fail "the README shows output that its command does not print: $line"
done < <(awk '/^```/ { inside = $0 == "```text"; next } inside' README.md)

while read -r limit; do
    grep -qF "| $limit |" docs/limits.md || fail "docs/limits.md lacks the limit \"$limit\""
done < <(grep -rhoP 'Limit \w+\{"\K[^"]+' grader)

while read -r code; do
    grep -qF "\`$code\`" docs/output-formats.md || fail "docs/output-formats.md lacks the note \"$code\""
done < <(grep -rhoP 'NoteKind \w+\{"\K[^"]+' grader)

((failures == 0))
