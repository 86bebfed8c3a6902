#!/usr/bin/env bash
# Tasks that call a function, provide files, pass arguments or ask for a count.
# shellcheck source=tests/runner/grading.sh
source tests/runner/grading.sh

for sample in "$top"/samples/calls/*/; do
    grade "$sample/assignment.yaml" "$sample/class"
    expect sample-right clean
    expect sample-wrong '.score < 7'
done

# task KEYS: grades the folder `class` by a task with these keys, and clears it for the next.
task() {
    echo "tasks: [{spec: hanoi, n: [1, 3], points: 10, $1}]" >task.yaml
    grade task.yaml class
    rm -r class
}

write class/generator/a.py <<'END'
print("A -> B")
def go(n, a, c, b):
    if n:
        yield from go(n - 1, a, b, c)
        yield n, a, c
        yield from go(n - 1, b, c, a)
while True:
    list(go(int(input()) + 60, "A", "C", "B"))
END
write class/pushed-beats-printed/a.py <<'END'
moves = [("B", "A")]
def go(n, a, c, b):
    if n:
        go(n - 1, a, b, c); print("B -> A"); moves.append({"from": a, "to": c}); go(n - 1, b, c, a)
    return "done"
END
write class/pairs/a.cpp <<'END'
#include <vector>
#define int long long
typedef std::vector<std::pair<char, char>> Moves;
Moves go(int n, char a, char c, char b) {
    if (n == 0) return {};
    Moves all = go(n - 1, a, b, c);
    all.push_back({a, c});
    for (auto move : go(n - 1, b, c, a)) all.push_back(move);
    return all;
}
END
write class/in-header/main.c <<<'#include "go.h"
int main() { return 1; }'
write class/in-header/go.h <<<'#include <stdio.h>
void go(int n, char a, char c, char b) { if (n) { go(n - 1, a, b, c); printf("%c %c\n", a, c); go(n - 1, b, c, a); } }'
write class/other-arity/a.c <<<'void go(int n) {} void help(void) {}'
write class/other-name/a.py <<<'def Go(n, a, c, b): pass'
write class/unparsed/a.py <<<'def go(n, a, c, b:'
write class/throws/a.py <<<'def go(n, a, c, b):
    return missing'
task "call: 'go({n}, \"A\", \"C\", \"B\")'"
expect generator 'clean and .cases[1].called == "go(3, \"A\", \"C\", \"B\")" and .cases[1].moves_from == "returned"'
expect pushed-beats-printed 'clean and .cases[1].moves_from == "pushed"'
expect pairs clean
expect in-header clean
expect other-arity '.cases[0].run_fault == "missing_function" and .needs_review and says("It has go, help.")'
expect other-name '.cases[0].run_fault == "missing_function" and .needs_review and says("It has Go.")'
expect unparsed '.cases[0].run_fault == "compile_error"'
expect throws 'says("\"a.py\", line 2") and (says("hanoi_caller") | not)'

write class/pushes/a.js <<<'function go(n, a, c) { if (n) { go(n - 1, a, 6 - a - c); moves.push([a, c]); go(n - 1, 6 - a - c, c); } }'
write class/prints/a.js <<<'function go(n, a, c) { if (n) { go(n - 1, a, 6 - a - c); console.log(a, "->", c); go(n - 1, 6 - a - c, c); } }'
task "call: 'go({n}, 1, 3)'"
expect p clean

write class/returns/a.js <<<'const go = () => [["A", "C"]];'
task "call: 'go({n})', moves_from: pushed"
expect returns '.score == 0 and says("It returns a list")'

recursion='def go(a, b, c, n=None):
    n = len(a) if n is None else n
    if n: go(a, c, b, n - 1); MOVE; go(b, a, c, n - 1)'
write class/copies-first/a.py <<<"${recursion/MOVE/c.append(a[-1]); del a[-1]; print(a, b, c)}"
write class/from-below/a.py <<<"${recursion/MOVE/c.insert(0, a.pop(0))}"
write class/deque/A.java <<<'import java.util.*; class A { void go(Deque<Integer> a, Deque<Integer> b, Deque<Integer> c) { go(a.size(), a, b, c); }
void go(int n, Deque<Integer> a, Deque<Integer> b, Deque<Integer> c) { if (n > 0) { go(n - 1, a, c, b); c.push(a.pop()); go(n - 1, b, a, c); } } }'
task "call: 'go({stack A}, {stack B}, {stack C})'"
expect copies-first 'clean and .cases[1].moves_from == "stacks"'
expect deque clean
expect from-below '.cases[1].fault.rule == "wrong_disk"'

write driver.c <<<'#include <stdio.h>
void go(int); int main() { int n; scanf("%d", &n); go(n); }'
write class/own-main/a.c <<<'#include <stdio.h>
void h(int n, char a, char c, char b) { if (n) { h(n - 1, a, b, c); printf("%c %c\n", a, c); h(n - 1, b, c, a); } }
void go(int n) { h(n, 65, 67, 66); } int main() { go(2); }'
write class/own-driver/driver.c <<<'int main() { __builtin_puts("A C"); }'
task 'provide: driver.c'
expect own-main clean
expect own-driver 'all(.cases[]; .verdict == "missing")'

write ours/run.py <<<'import work; work.go(int(input()), *open("rods.txt").read().split())'
write ours/rods.txt <<<'A C B'
write class/module/deep/work.py <<<'def go(n, a, c, b):
    if n: go(n - 1, a, b, c); print(a, "->", c); go(n - 1, b, c, a)'
cp -r class kept
task 'provide: [ours/run.py, ours/rods.txt], main: run.py'
expect module clean
"$program" init task.yaml copy >/dev/null
rm -r ours
grade copy/assignment.yaml kept
expect module clean

write class/labelled/a.py <<<'n = int(input("Disks (1-20): ")); print(n, "disks take", 2.0 ** n - 1, "moves")'
write class/guesses/a.py <<<'print("1 or 7 or 15")'
write class/negative/a.py <<<'print(1 - 2 ** int(input()))'
write class/files/hanoi_1.txt <<<1
write class/files/hanoi_3.txt <<<8
task 'answer: count'
expect labelled 'clean and .cases[1].count == "7"'
expect guesses '.score == 0 and .needs_review'
expect negative 'all(.cases[]; .verdict == "wrong_count" and .score == 0)'
expect files '[.cases[].verdict] == ["solved", "wrong_count"]'

write class/returns-c/a.c <<<'long count(int n) { return (1L << n) - 1; }'
write class/returns-js/a.js <<<'const count = (n) => (console.log(5), 2 ** n - 1);'
task "answer: count, call: 'count({n})'"
expect returns clean

write class/shell/a-longer-file.sh <<<'echo "This is the longest file, and it lacks what the task calls: B -> A"'
# shellcheck disable=SC2016  # it is the student's script
write class/shell/b.sh <<<'go() { echo "Move disk $1 from A to C"; }'
# shellcheck disable=SC2016
echo 'languages: {shell: {extensions: .sh, run: "sh {main}", probe: ":", call: [sh, -c, ". $0; $@", "{main}", "{function}", "{arguments}"]}}
tasks: [{spec: hanoi, n: 1, points: 1, call: "go({n})"}]' >task.yaml
grade task.yaml class
expect shell 'clean and .cases[0].file == "b.sh"'
((failures == 0))
