"""Run a command in a process of its own, to see its whole CPU time and its peak memory."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

BIN = Path(sys.executable).parent

# On Linux a child's peak memory starts at its parent's, so a small parent stands in between.
_METER = """
import os, sys
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(f"\\n{usage.ru_utime + usage.ru_stime} {usage.ru_maxrss / 1024}", end="")
sys.exit(status != 0)
"""


@dataclass(frozen=True)
class Run:
    output: str
    seconds: float
    megabytes: float


def run(*command: object, cache: Path | None = None) -> Run:
    """Return the command's output and cost. If it fails, end the benchmark with its errors."""
    words = [str(part) for part in command]
    done = subprocess.run(
        [sys.executable, "-S", "-c", _METER, *words],
        env=os.environ | ({"XDG_CACHE_HOME": str(cache)} if cache else {}),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode:
        sys.exit(f"{done.stderr}failed: {' '.join(words)}")
    output, _, cost = done.stdout.rpartition("\n")
    return Run(output, *map(float, cost.split()))
