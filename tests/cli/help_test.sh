#!/usr/bin/env bash
# The help, the man page and the completions all know every command and option.
set -euo pipefail
program=$1

fail() {
    echo "$*" >&2
    exit 1
}

# offers WORD...: what bash would offer for the last word.
offers() {
    COMP_WORDS=(hanoi-grader "$@")
    COMP_CWORD=$#
    _hanoi_grader
    echo "${COMPREPLY[*]}"
}

[[ $("$program" --version) =~ ^hanoi-grader\ [0-9]+\.[0-9]+\.[0-9]+$ ]] || fail "--version gives no version"
# shellcheck source=/dev/null
source <("$program" help --format bash)
manual=$("$program" help --format man | sed 's/\\-/-/g')
zsh=$("$program" help --format zsh)
fish=$("$program" help --format fish)

for command in check solve grade specs init judge help; do
    help=$("$program" "$command" --help)
    [[ $help == *$'Examples:\n  hanoi-grader '"$command"* ]] || fail "$command has no example"
    [[ $help == "$("$program" help "$command")" ]] || fail "help $command differs from $command --help"
    grep -v '^  hanoi-grader' <<<"$help" | grep '.\{81\}' && fail "$command's help is too wide"
    while read -r flag; do
        [[ " $(offers "$command" "$flag") " == *" $flag "* ]] || fail "bash lacks $command $flag"
        [[ $manual == *"\\fB$flag\\fR"* ]] || fail "the man page lacks $command $flag"
        [[ $zsh == *"'${flag}["* ]] || fail "zsh lacks $command $flag"
        [[ $fish == *"$command' -l ${flag#--} "* ]] || fail "fish lacks $command $flag"
    done < <(grep -o '^  --[a-z-]*' <<<"$help")
done

[[ $(offers gr) == grade ]] || fail "bash does not complete a command"
[[ $(offers check -n 3 exhanoi_2) == exhanoi_2 ]] || fail "bash does not complete a spec"
[[ $(offers judge kat) == kattis ]] || fail "bash does not complete a protocol"
[[ $(offers init classic folder --for git) == "github gitlab" ]] || fail "bash does not complete a choice"
