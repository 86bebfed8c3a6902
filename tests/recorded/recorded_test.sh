#!/usr/bin/env bash
# recorded_test.sh PROGRAM [--record]: compares what the program prints for the samples with the files in outputs/, so
# that every change of behaviour shows as a diff. `./dev record` writes them again.
set -euo pipefail
program=$1
recorded=tests/recorded/outputs
printed=$(mktemp -d)
trap 'rm -rf "$printed"' EXIT

# One key a line. What depends on the machine or the build is left out: compilers' words, the sandbox and hashes.
json_lines() {
    jq --raw-output 'def lines($indent): to_entries[] |
        if .key == "students" or .key == "cases" then .key as $key | .value[] | $indent + $key + ":", lines($indent + "  ")
        elif .key | IN("sandbox", "run_message", "task_fingerprints", "grader_version", "grader_build") then empty
        else "\($indent)\(.key): \(.value | tojson)" end;
        lines("")'
}

text_lines() {
    grep --invert-match '^       | '
}

# Exit status 1 and 2 are verdicts too.
run() {
    "$program" "$@" 2>/dev/null || (($? <= 2))
}

record() {
    run "${@:2}" --format json | json_lines >"$printed/$1.json.txt"
    run "${@:2}" | text_lines >"$printed/$1.txt"
}

# record_class NAME ASSIGNMENT PATH...: results.json, the table of the class, and each student's feedback.
record_class() {
    run grade "${@:2}" --out "$printed/out" >"$printed/$1.txt"
    json_lines <"$printed/out/results.json" >"$printed/$1.json.txt"
    LC_ALL=C find "$printed/out/feedback" -name '*.txt' -print0 | LC_ALL=C sort -z | xargs -0 cat | text_lines >>"$printed/$1.txt"
    rm -r "$printed/out"
}

record plan check hanoi samples/logs/plan.pddl
record replies check hanoi samples/logs/replies.jsonl --text-field reply --n-field n --keep id
record sentences check hanoi samples/logs/sentences.txt
record table check hanoi samples/logs/table.csv
record tester check hanoi samples/logs/tester.txt -n 3,4,8
record wrong-call check hanoi samples/logs/wrong-call.txt -n 3
record_class class extended_hanoi samples/class
record_class term samples/term/course.yaml samples/term/download samples/term/late
for class in samples/programs/*/; do
    assignment=$(basename "$class")
    record_class "$assignment" "$assignment" "${class%/}"
done
for platform in blackboard brightspace canvas moodle; do
    record_class "$platform" samples/platforms/assignment.yaml "samples/platforms/$platform/submissions"
done

if [[ ${2:-} == --record ]]; then
    rm -rf "$recorded"
    cp -r "$printed" "$recorded"
    chmod 755 "$recorded"
else
    diff --recursive --unified=1 "$recorded" "$printed" || { echo "If that change is meant, run ./dev record." && exit 1; }
fi
