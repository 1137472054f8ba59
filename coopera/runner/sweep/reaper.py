"""Ends what a process has started, if that process is killed. Ray's agents would otherwise outlive a sweep."""

from __future__ import annotations

import contextlib
import os
import select
import subprocess
import sys
from collections.abc import Iterator

import psutil


@contextlib.contextmanager
def reaping() -> Iterator[None]:
    """Watch over the processes that are started within this block, and over theirs."""
    command = [sys.executable, "-P", __file__, str(os.getpid())]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True) as reaper:
        assert reaper.stdout is not None
        try:
            reaper.stdout.read(1)  # it has seen which children are older
            yield
        finally:
            reaper.kill()


def _watch(owner: psutil.Process) -> None:
    older, started = set(owner.children()), set[psutil.Process]()
    print(flush=True)
    while not select.select([sys.stdin], [], [], 1)[0]:  # the pipe closes when the owner dies
        with contextlib.suppress(psutil.Error):
            for child in set(owner.children()) - older:
                started |= {child, *child.children(recursive=True)}
        started = {process for process in started if process.is_running()}
    for process in started:
        with contextlib.suppress(psutil.Error):  # psutil never signals another process that has got the same id
            process.kill()


if __name__ == "__main__":
    _watch(psutil.Process(int(sys.argv[1])))
