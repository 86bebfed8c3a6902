"""Prints the milliseconds for one reply of five disks: over one long-lived process, and with a process for each."""
import json
import subprocess
import sys
import time

program = sys.argv[1]
moves = subprocess.check_output([program, "solve", "hanoi", "-n", "5"], text=True).splitlines()
sentences = [f"Move the top disk from {move[0]} to {move[-1]}" for move in moves]
# Every other reply lacks a move, and so is diagnosed too.
replies = ["Here is the solution:\n" + "\n".join(lines) for lines in (sentences, sentences[:20] + sentences[21:])]
call = [program, *"check hanoi --text-field reply --n-field n --format json".split()]


def over_pipe(record):
    print(record, file=grader.stdin, flush=True)
    return grader.stdout.readline()


def in_new_process(record):
    return subprocess.run(call, input=record, stdout=subprocess.PIPE, text=True, check=False).stdout


def milliseconds(answer, count):
    start = time.perf_counter()
    for index in range(count):
        result = json.loads(answer(json.dumps({"reply": replies[index % 2], "n": 5})))
        assert result["verdict"] == ("solved", "illegal")[index % 2]
    return 1000 * (time.perf_counter() - start) / count


with subprocess.Popen(call, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as grader:
    piped = min(milliseconds(over_pipe, 1000) for _ in range(5))
print(f"{piped:.3f} {min(milliseconds(in_new_process, 20) for _ in range(5)):.1f}")
