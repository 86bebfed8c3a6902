#!/usr/bin/env bash
# `call: auto`, and what the same search says of a program that fails without it.
# shellcheck source=tests/runner/grading.sh
source tests/runner/grading.sh

right='def go(n, a, c, b):
    if n:
        go(n - 1, a, b, c); print(a, "->", c); go(n - 1, b, c, a)'

write class/ok-two-rods/a.py <<<'def go(n, x, y):
    if n: go(n - 1, x, 3 - x - y); print(x, "->", y); go(n - 1, 3 - x - y, y)'
write class/ok-nested/a.py <<<'def solve(n):
    steps = []
    def go(k, a, c, b):
        if k: go(k - 1, a, b, c); steps.append([a, c]); go(k - 1, b, c, a)
    go(n, 1, 3, 2)
    return steps'
write class/ok-mutual/a.py <<<'def one(n, a, c, b):
    if n: two(n - 1, a, b, c); print(a, "->", c); two(n - 1, b, c, a)
def two(n, a, c, b):
    if n: one(n - 1, a, b, c); print(a, "->", c); one(n - 1, b, c, a)'
write class/ok-other-parameters/a.py <<<'def go(count, a, b, c, n, arrow, depth=0):
    if n: go(count, a, c, b, n - 1, arrow, depth + 1); count[0] += 1; print(a, arrow, c); go(count, b, a, c, n=n - 1, arrow=arrow)
go([0], "X", "Y", "Z", 4, "->")'
write class/ok-top-first/a.py <<<'def go(n, a, b, c):
    if n:
        go(n - 1, a, c, b)
        assert not c or c[0] > a[0]
        c.insert(0, a.pop(0))
        go(n - 1, b, a, c)
go(2, [1, 2], [], [])'
write class/ok-objects/a.py <<<'class Rod:
    def __init__(self, name): self.name, self.disks = name, []
def go(n, a, b, c):
    if n: go(n - 1, a, c, b); c.disks.append(a.disks.pop()); print(a.name, "->", c.name); go(n - 1, b, a, c)
a, b, c = Rod("x"), Rod("y"), Rod("z")
go(0, a, b, c)'
write class/ok-shared/a.js <<<'const rods = { left: [2, 1], mid: [], right: [] };
function go(n, a, b, c) { if (n) { go(n - 1, a, c, b); rods[c].push(rods[a].pop()); go(n - 1, b, a, c); } }
go(2, "left", "mid", "right");'
write class/ok-draws/a.py <<<'import absent_library as pen, time
def go(n, a, c, b):
    if n: go(n - 1, a, b, c); pen.Pen().draw(a); time.sleep(60); print(a, "->", c); go(n - 1, b, c, a)'
write class/ok-disks/A.java <<<'import java.util.*; class Disk { Disk(int size) {} }
class Peg { List<Disk> pile = new ArrayList<>(); Peg(char name) {} void to(Peg other) { Disk top = pile.remove(pile.size() - 1); other.pile.add(top); } }
class A { static void go(int n, Peg a, Peg b, Peg c) throws Exception { if (n > 0) { go(n - 1, a, c, b); a.to(c); Thread.sleep(60000); go(n - 1, b, a, c); } } }'
write class/ok-no-return/a.cpp <<<'#include <cstdio>
struct Peg { const char* title; Peg(const char* given) : title(given) {} };
int go(int n, Peg* a, Peg* c, Peg* b, FILE* log) { if (n) { go(n - 1, a, b, c, log); fprintf(log, "%s %s\n", a->title, c->title); go(n - 1, b, c, a, log); } }'
write class/ok-scanf-s/a.c <<<'#include <stdio.h>
void go(int n, char a, char c, char b, int *k) { if (n) { go(n - 1, a, b, c, k); printf("%d. %c to %c\n", ++*k, a, c); go(n - 1, b, c, a, k); } }
int main() { int n, k = 0; scanf_s("%d", &n); go(n, 65, 67, 66, &k); }'
write class/ok-fixed/a.py <<<"$right"$'\nsize = 3\ngo(size, "A", "C", "B")'
write class/ok-more-input/a.py <<<"$right"$'\ngo(int(input()), input(), input(), input())'
write class/ok-middle/a.py <<<"$right"$'\ngo(int(input()), "A", "B", "C")'
write class/ok-argument/a.js <<<'function go(n, a, c, b) { if (n > 0) { go(n - 1, a, b, c); console.log(a, "->", c); go(n - 1, b, c, a); } }
go(process.argv[2], "A", "C", "B");'
write class/ok-no-main/a.c <<<'#include <stdio.h>
void go(int n, int a, int c, int b) { if (n) { go(n - 1, a, b, c); printf("%d %d\n", a, c); go(n - 1, b, c, a); } }'
write class/whole/a.py <<<"$right"$'\ngo(int(input()), "A", "C", "B")'
write class/whole-notebook/a.ipynb < <(jq --null-input --arg code "$right" '{cells: [{cell_type: "markdown", source: "# 1 -> 2"},
    {cell_type: "code", source: $code}, {cell_type: "code", source: ["!ls\n", "go(int(input()), *\"ACB\")"]}]}')
write class/whole-gbk/a.py < <(printf '# coding: gbk\n%s\n\xc5\xcc\xd7\xd3 = int(input())\ngo(\xc5\xcc\xd7\xd3, *"ACB")\n' "$right")
write class/whole-gbk-words/a.py < <(printf '%s\ngo(int(input()), *"ACB")\n' "${right/'a, "->", c'/$'"\xb4\xd3" + a + "\xd6\xf9\xb5\xbd" + c + "\xd6\xf9"'}")
write class/whole-too-deep/a.py < <(printf '%s\nx = 0%s\ngo(int(input()), *"ACB")\n' "$right" "$(printf ' + 0%.0s' {1..1100})")
write class/names-disagree/a.py <<<'def go(n, source, spare, target):
    if n: go(n - 1, source, target, spare); print(source, "->", spare); go(n - 1, target, spare, source)'
write class/two-guesses/a.py <<<"$right"$'\n'"$(sed 's/go/other/g; s/a, b, c); print/a, c, b); print/' <<<"$right")"
write class/pasted-java/typed.txt <<<'class A { void go(int n, char a, char c, char b) {
    if (n > 0) { go(n - 1, a, b, c); System.out.println(a + " -> " + c); go(n - 1, b, c, a); } } }'
write class/pasted-notepad/a.py.txt <<<"${right//    /$'\xc2\xa0'}"
write class/wrong-pasted/a.txt <<<"${right/b, c, a/a, c, b}"
write class/no-return/a.py <<<'def go(n, a, c, b):
    if n == 1: print(a, "->", c)
    go(n - 1, a, b, c); print(a, "->", c); go(n - 1, b, c, a)'
write class/no-base-case/a.py <<<"${right/if n/if True}"
write class/no-base-case-whole/a.py <<<"${right/if n/if True}"$'\ngo(int(input()), *"ACB")'
write class/early-alone/a.py <<<"${right/if n/if n > 1}"
write class/early-whole/a.py <<<"${right/if n/if n > 1}"$'\ngo(int(input()), *"ACB")'
write class/lacks-header/a.c <<<'#include "absent.h"
void go(int n, int a, int c, int b) { if (n) { go(n - 1, a, b, c); show(a, c); go(n - 1, b, c, a); } }
int main() { go(read_n(), 1, 3, 2); }'
write class/none-fits/a.py <<<'def count(n): return n and 2 * count(n - 1) + 1'
write class/too-deep/a.py < <(printf '%s\nx = 0%s\n' "$right" "$(printf ' + 0%.0s' {1..1100})")

echo 'tasks: [{spec: hanoi, n: [1, 3], points: 100, call: auto}]' >task.yaml
grade task.yaml class
expect ok- 'clean and all(.cases[]; .called != null) and says("was called and graded")'
expect whole 'clean and all(.cases[]; .called == null)'
expect names-disagree '.score == 50 and .needs_review and says("called by the names")'
expect two-guesses '.score < 100 and .needs_review and says("Several functions fit")'
expect pasted- 'clean'
expect wrong-pasted '.needs_review and cause("one_edit") and says("taken to be a program in Python")'
expect no-return '(.needs_review | not) and any(.cases[]; .mend.kind == "missing_return") and (cause("endless_recursion") | not)'
expect no-base-case 'cause("endless_recursion") and .needs_review and says("it failed: RecursionError: maximum")'
expect early-alone '.needs_review and cause("one_edit") and says("the order of its rods is a guess")'
expect early-whole '(.needs_review | not) and cause("one_edit") and all(.cases[]; .called == null)'
expect lacks-header '.score == 0 and .needs_review and says("absent.h")'
expect none-fits '.score == 0 and .needs_review and says("These were seen: count.")'
expect too-deep '.score == 0 and .needs_review and says("source nesting")'

# With two disks of each size, one move leaves the smallest tower on two rods.
write doubled.yaml <<<'{rods: [A, B, C], rules: {size: smaller_or_equal}, disks: [&d {sizes: 1..n, start: A, goal: C}, *d]}'
echo 'tasks: [{spec: doubled.yaml, n: [1, 2], points: 100, call: auto}]' >task.yaml
grade task.yaml class/ok-fixed --single
expect '' '.score < 100 and .needs_review'

echo 'tasks: [{spec: hanoi, n: [1, 3], points: 100}]' >task.yaml
rm -r class/{whole,pasted,wrong,no-,early,lacks}* class/ok-{nested,mutual,other-parameters,top-first,objects,shared,draws,disks,no-return}
grade task.yaml class
expect ok- '.score < 100 and cause("function_is_right") and all(.cases[]; .called == null)'
expect ok-fixed '.needs_review and says("fixes n on line 4") and ([.cases[].diagnosis[]] | length == 1)'
expect ok-two-rods 'says("never calls it")'
expect ok-no-main 'says("has no main")'
expect ok-more-input 'says("asks for more input")'
expect ok-middle '(.needs_review | not) and says("another order on line 4: A, B, C, where the task needs A, C, B")'
expect ok-argument 'cause("reads_arguments")'
expect ok-scanf-s 'cause("windows_only")'
expect two-guesses 'cause("function_is_right") | not'
((failures == 0))
