"""Grades a class whose files are given as texts."""
import json
import os
import pathlib
import subprocess
import tempfile


def grade(assignment, students, *options):
    """`students` maps each id to {file name: text}. Returns each id's record from results.json."""
    with tempfile.TemporaryDirectory() as folder:
        top = pathlib.Path(folder)
        (top / "assignment.yaml").write_text(assignment)
        for student, files in students.items():
            (top / "class" / student).mkdir(parents=True)
            for name, text in files.items():
                (top / "class" / student / name).write_text(text)
        command = [os.environ["HANOI_GRADER"], "grade", "assignment.yaml", "class", "--format", "json", *options]
        done = subprocess.run(command, cwd=top, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return {student["id"]: student for student in json.loads(done.stdout)["students"]}


def codes(student):
    return [found["code"] for case in student["cases"] for found in case["diagnosis"]]


def mends(student):
    return [case["mend"] for case in student["cases"] if case["mend"]]


def mended(files, mend):
    """The files with the mend made, from nothing but what results.json says of it."""
    lines = files[mend["file"]].splitlines(keepends=True)
    head, rest = "".join(lines[:mend["line"] - 1]), "".join(lines[mend["line"] - 1:])
    assert rest.lstrip().startswith(mend["before"]), mend
    return {**files, mend["file"]: head + rest.replace(mend["before"], mend["after"], 1)}
