"""A researcher's program, written against release e2aa351. It prints what it finds as JSON."""

import json
import random
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

import gymnasium
import numpy as np

from coopera import Episode, Feedback, Notes, Observation, Offer, Policy
from coopera.robot.policy import HomeView, HourFeedback, TaskFeedback, Verdict


class Dice(Policy):
    """Draws from the global generators in every call, so its records depend on the seed of each."""

    def start(self, episode: Episode):
        self.episode, self.needs, self.draws = episode, [], [random.random()]

    def act(self, observation: Observation):
        home: HomeView = observation.home
        target = random.choice(home.surfaces) if self.episode.type == 1 else None
        guess = home.item_classes[np.random.randint(len(home.item_classes))]  # noqa: NPY002
        known = [Offer(item=item, target=target) for item in self.needs[-2:]]
        return [*known, Offer(guess, target), Offer("A coffee cup", accept=False)]

    def learn(self, feedback: Feedback):
        for hour in feedback.hours:
            assert isinstance(hour, HourFeedback)
            assert all(isinstance(task, TaskFeedback) for task in hour.tasks)
            assert all(isinstance(verdict, Verdict) for verdict in hour.verdicts)
            self.needs += [task.item for task in hour.tasks if task.needed]
        self.draws.append(random.random())

    def explain(self):
        return Notes(summary="a guess", details={"draws": self.draws, "episode": asdict(self.episode)})

    def save(self, folder: Path):
        (folder / "state.json").write_text(json.dumps([self.needs, self.draws, random.random()]))

    def load(self, folder: Path):
        self.needs, self.draws, _ = json.loads((folder / "state.json").read_text())


def drive_the_env(**settings):
    steps = []
    with gymnasium.make("coopera/Assist-v0", days=2, hours="9-10", judge="none", frames=False, **settings) as env:
        observation, _ = env.reset(seed=0)
        action, ended = [{"item": "mug", "target": "counter", "accept": 1}], False
        while not ended:
            seen = {key: observation[key] for key in ("day", "hour", "hint", "human_id", "home")}
            observation, reward, ended, truncated, info = env.step(action)
            steps.append([seen, reward, ended, truncated, {key: asdict(value) for key, value in info.items()}])
        steps.append(env.unwrapped.look())
    return steps


def coopera(*arguments):
    result = subprocess.run([sys.executable, "-m", "coopera", *arguments], capture_output=True, text=True, check=True)
    return json.loads(result.stdout)


def run(out, *flags):
    quick = ("--days", "4", "--hours", "9-10", "--judge", "none", "--no-frames", "--seed", "3")
    scores = coopera("run", *quick, *flags, "--out", out, "--json")
    hours = [json.loads(line) for line in Path(out, "hours.jsonl").read_text().splitlines()]
    saved = [json.loads(file.read_text()) for file in sorted(Path(out).glob("nights/*/policy/state.json"))]
    return {"days": scores["days"], "hours": hours, "saved": saved}


if __name__ == "__main__":
    found = {
        "env": [drive_the_env(), drive_the_env(type=1, feedback="hourly", humans="owen")],
        "nightly": run("nightly", "--policy", "program.py:Dice"),
        "hourly": run("hourly", "--policy", "program:Dice", "--type", "1", "--setting", "4", "--feedback", "hourly"),
        "habit": run("habit", "--policy", "habit"),
        "lead": coopera("compare", "nightly", "habit", "--json")["differences"][0]["assist_f1"]["mean"],
    }
    print(json.dumps(found))
