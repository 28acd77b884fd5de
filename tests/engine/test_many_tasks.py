"""Many tasks in one process."""

import json
import subprocess
import sys

import pytest

import anlam

SMALL_TASKS = """
import gc, json, mmap, pathlib, anlam

def learn(n):
    task = anlam.Task(
        background=f"q(a{n}, x{n}). q(b{n}, x{n}). q(c{n}, y{n}). r(x{n}). s{n}(X) :- r(X).",
        modes=f"modeh(1, p(+a)). modeb(*, q(+a, -b)). modeb(1, s{n}(+b)).",
        positives=f"p(a{n}). p(b{n}).",
        negatives=f"p(c{n}). p(d{n}). p(e{n}).",
    )
    assert anlam.learn(task).covers(f"p(a{n})")

probe = anlam.Theory.from_text("", anlam.Task())

def usage():
    gc.collect()
    [counts] = probe.query(
        "garbage_collect, garbage_collect_clauses, garbage_collect_atoms,"
        "statistics(atoms, Atoms), statistics(modules, Modules),"
        "statistics(functors, Functors)"
    )
    pages = int(pathlib.Path("/proc/self/statm").read_text().split()[1])
    return counts | {"Kilobytes": pages * mmap.PAGESIZE // 1024}

for n in range(1300):
    if n == 300:
        before = usage()
    learn(n % 100)
print(json.dumps({name: count - before[name] for name, count in usage().items()}))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads the resident size from /proc")
def test_a_thousand_small_tasks_do_not_grow_the_memory():
    done = subprocess.run([sys.executable, "-c", SMALL_TASKS], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    growth = json.loads(done.stdout)
    limits = {"Atoms": 200, "Modules": 5, "Functors": 50, "Kilobytes": 1000}
    assert {name: growth[name] for name in limits if growth[name] > limits[name]} == {}


def test_tasks_keep_their_own_clauses_operators_and_settings():
    def task(number):
        return anlam.Task(
            background=[
                f":- op(700, xfx, op{number}). mine(a op{number} b). member({number}, any).",
                {"length": [(f"i{item}", (item + number) % 3) for item in range(12)]},
                ":- table near/1. near(X) :- length(X, 0).",
            ],
            modes=f"modeh(1, p(+i)). modeb(1, near(+i)). set(minpos, {number % 4 + 1}).",
            positives={"p": [f"i{item}" for item in range(12) if (item + number) % 3 == 0]},
            negatives={"p": [f"i{item}" for item in range(12) if (item + number) % 3]},
        )

    tasks = [task(number) for number in range(20)]
    theories = [anlam.learn(task) for task in tasks]
    del tasks[::2], theories[::2]
    for number, theory in zip(range(1, 20, 2), theories, strict=True):
        assert theory.score(theory.task).accuracy == 1
        assert theory.query("member(X, any)") == [{"X": number}]
        assert theory.query("mine(X)") == [{"X": f"op{number}(a, b)"}]
