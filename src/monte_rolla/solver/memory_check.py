"""Refusing a solve that this machine has no room for."""

import sys
from contextlib import suppress
from pathlib import Path

import psutil

from monte_rolla.rules import MonteRollaError

_COMPILER_BYTES = 150 * 1024**2


def free_bytes() -> int:
    process = psutil.Process().memory_info()
    limits = [psutil.virtual_memory().available]
    # Inside a container, the machine's own figure says too much.
    with suppress(OSError, ValueError):
        limits.append(int(Path("/sys/fs/cgroup/memory.max").read_text()) - process.rss)
    if sys.platform != "win32":
        import resource

        if (most := resource.getrlimit(resource.RLIMIT_AS)[0]) != resource.RLIM_INFINITY:
            limits.append(most - process.vms)
    return max(0, min(limits))


def check_memory(array_bytes: int) -> None:
    needed, free = array_bytes + _COMPILER_BYTES, free_bytes()
    if needed > free:
        raise MonteRollaError(
            "board-too-large",
            f"solving this board needs {needed // 1024**2} MB of memory, and {free // 1024**2} MB are free",
        )
