"""Runs the command line under the fake models in a process that meets a chosen fate."""

import errno
import itertools
import multiprocessing
import os
import signal
import sys
import threading

import torch

from coopera.models import meta
from coopera.sim.process import EngineProcess
from tests.conftest import faked_main

PLACES = {
    "write": (os, "fsync"),
    "rename": (os, "replace"),
    "training": (meta, "misfit"),
    "engine call": (EngineProcess, "call"),
}


def attempt(arguments, log, *fate):
    """Fork a process for `run`, and return its exit status. It starts at once if this one has done the slow imports."""
    process = multiprocessing.get_context("fork").Process(target=run, args=(arguments, log, *fate))
    process.start()
    process.join()
    return process.exitcode


def run(arguments, log, fate=None, place=None, count=0, delay=0.0):
    """The fate comes `delay` seconds after the `count`th time that the process gets to the place.

    A process that gets there again before then waits for it, so that a quick machine cannot finish the run first.
    """
    sys.stdout = sys.stderr = open(log, "w", buffering=1)  # noqa: SIM115
    torch.set_num_threads(1)
    if fate:
        owner, name = PLACES[place]
        usual, calls = getattr(owner, name), itertools.count(1)

        def fateful(*given, **options):
            number = next(calls)
            if fate == "full disk" and number >= count:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            if number == count:
                victim = given[0].pid if fate == "dead engine" else os.getpid()
                strike = (victim, getattr(signal, fate, signal.SIGKILL))
                if delay:
                    threading.Timer(delay, os.kill, strike).start()
                else:
                    os.kill(*strike)
            if delay and number > count:
                threading.Event().wait()
            return usual(*given, **options)

        setattr(owner, name, fateful)
    sys.argv = ["coopera", *map(str, arguments)]
    faked_main()
