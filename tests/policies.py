"""Policies as users write them, with their accidents. Tests copy this file, and name its classes."""

import atexit
import ctypes
import hashlib
import json
import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

from coopera.robot.policy import Notes, Offer, Policy, report_usage


class Everything(Policy):
    """Its records depend on each part of the interface, and on each call's seed."""

    def __init__(self, most=2):
        self.most = most

    def start(self, episode):
        self.needs, self.told = [], [repr(episode), random.random()]

    def act(self, observation):
        seen = {key: value for key, value in vars(observation).items() if key not in ("frames", "jpegs")}
        pixels = [observation.frames.shape, hashlib.sha256(observation.frames).hexdigest(), len(observation.jpegs)]
        self.notes = Notes("é", {"seen": repr(seen), "pixels": pixels, "told": self.told})
        report_usage(tokens_in=np.int64(100), tokens_out=7)
        yield Offer(observation.home.item_classes[np.random.randint(10)], "counter", np.bool_(True))  # noqa: NPY002
        yield from (Offer(item) for item in self.needs[-self.most :])
        yield {"item": "hammer", "accept": 0}

    def learn(self, feedback):
        self.needs += [task.item for hour in feedback.hours for task in hour.tasks if task.needed]
        self.told = [hashlib.sha256(repr((self.told, feedback)).encode()).hexdigest(), random.random()]

    def explain(self):
        return self.notes


class Saver(Everything):
    def save(self, folder):
        (folder / "steps" / "empty").mkdir(parents=True)
        (folder / "steps" / "1.json").write_text(json.dumps([self.needs, self.told]))
        (folder / "latest").symlink_to("steps")
        (folder / "nowhere").symlink_to("gone")
        (folder / "steps" / "up").symlink_to("..")

    def load(self, folder):
        assert (folder / "steps" / "empty").is_dir()
        self.needs, self.told = json.loads((folder / "latest" / "1.json").read_text())


class Unlucky(Saver):
    """On day 2 at 10:00 it meets the fate that the file `fate` names, once."""

    def act(self, observation):
        if (observation.day, observation.hour) == (2, 10) and Path("fate").exists():
            fate = Path("fate").read_text()
            Path("fate").unlink()
            if fate == "hang":
                helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
                Path("pids").write_text(f"{os.getpid()} {helper.pid}")
                time.sleep(600)
            if fate == "crash":
                os.kill(os.getpid(), signal.SIGSEGV)
            if fate == "junk":
                return "mug"
            raise KeyError(fate)
        return super().act(observation)


class Counting(Policy):
    hours = 0

    def act(self, observation):
        Counting.hours += 1
        return [Offer(f"thing {Counting.hours}")]


class Rowdy(Policy):
    def __init__(self):
        os.makedirs("elsewhere", exist_ok=True)
        os.chdir("elsewhere")
        atexit.register(print, "at exit")

    def act(self, observation):
        subprocess.run(["echo", "from a subprocess"], check=True)
        ctypes.CDLL(None).printf(b"from C\n")
        return [Offer(Path.cwd().name)]

    def save(self, folder):
        (folder / "state").write_text("saved")

    def load(self, folder):
        assert (folder / "state").read_text() == "saved"
