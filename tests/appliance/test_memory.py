"""The daemon shrinks again after speech."""

import subprocess
import sys

FRAGMENT = """
from pathlib import Path
from satellite import memory

def resident():
    return int(Path("/proc/self/statm").read_text().split()[1])

blocks = [b"x" * (50_000 + n) for n in range(1000)]
del blocks[:-1]  # The last one keeps the heap from shrinking by itself.
before = resident()
memory.give_back()
assert resident() < before / 2
"""


def test_memory_that_was_freed_below_the_top_of_the_heap_is_given_back():
    subprocess.run([sys.executable, "-c", FRAGMENT], check=True)
