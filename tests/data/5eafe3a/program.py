"""A researcher's program, written against release 5eafe3a. It prints what it finds as JSON."""

import json
import random
import subprocess
import sys
from collections import Counter
from dataclasses import asdict
from pathlib import Path

import gymnasium
import numpy as np

import coopera
from coopera import Notes, Offer, Policy, Question


class Tally(Policy):
    """Offers what was needed most often, and one guess. It starts from the counts in a file."""

    def __init__(self, most=2, counts="counts.json"):
        self.most, self.counts = most, Counter(json.loads(Path(counts).read_text()))

    def start(self, episode):
        self.minded = 0

    def act(self, observation):
        likely = [item for item, _ in self.counts.most_common(self.most + 1)]
        if observation.questions_left and not observation.answers:
            return Question(likely[0], likely[1])
        coopera.report_usage(tokens_in=8, tokens_out=2)
        offers = [Offer(item) for item in likely[:-1] if observation.answers.get(item, True)]
        return [*offers, Offer(random.choice(observation.home.item_classes)), Offer(likely[-1], accept=False)]

    def learn(self, feedback):
        self.counts.update(task.item for hour in feedback.hours for task in hour.tasks if task.needed)
        self.minded += sum(reaction.minded for reaction in feedback.reactions)

    def explain(self):
        traits = {"openness": 4, "conscientiousness": 3, "extraversion": 2, "agreeableness": 5, "neuroticism": 1}
        return Notes("the usual things", {"minded": self.minded, "traits": traits})

    def save(self, folder):
        (folder / "state.json").write_text(json.dumps([self.counts, self.minded]))

    def load(self, folder):
        counts, self.minded = json.loads((folder / "state.json").read_text())
        self.counts = Counter(counts)


class FirstWord:
    """A preference predictor. It names the action that begins as the person's chosen ones most often did."""

    def predict(self, query):
        liked = Counter(case.scenario.actions[i].split()[0] for case in query.examples for i in case.chosen)
        actions = query.scenario.actions
        votes = Counter(i for person, chosen in query.others if person.profile.robot_trust > 3 for i in chosen)
        return [max(range(len(actions)), key=lambda i: (liked[actions[i].split()[0]], votes[i]))]


def live(env, act, **reset):
    with env:
        observation, _ = env.reset(seed=0, **reset)
        steps, ended = [], False
        while not ended:
            seen = [observation[key] for key in ("day", "hour", "hint", "human_id")]
            observation, reward, ended, truncated, info = env.step(act(observation))
            steps.append([seen, reward, ended, truncated, asdict(info["feedback"]) if "feedback" in info else None])
    return steps


def ask_then_offer(observation):
    return Question("tea") if observation["questions_left"] else [Offer("tea"), Offer("blanket")]


def in_fixed_size(env):
    with coopera.FixedSize(env) as env:
        observation, _ = env.reset(seed=1)
        steps, ended = [], False
        while not ended:
            observation, reward, ended, _, _ = env.step((observation["needed"] > 0).astype(np.int8))
            steps.append([reward, {key: [array.shape, float(array.sum())] for key, array in observation.items()}])
        return [len(env.encoding.choices), steps]


def drive_the_envs():
    short = {"days": 2, "hours": "9-10", "frames": False}
    first = gymnasium.make("coopera/Assist-v0", **short, judge="none")
    general = gymnasium.make("coopera/Assist-v0", **short, edition=1, humans="olga", type=2, feedback="hourly")
    asking = gymnasium.make("coopera/Assist-v1", **short, humans=["olga"], questions=1)
    return {
        "v0": live(first, lambda observation: [{"item": "mug", "target": "", "accept": 1}]),
        "v0 in edition 1": live(general, lambda observation: [Offer("tea"), Offer("plate")]),
        "v1": live(asking, ask_then_offer, options={"human": "olga"}),
        "fixed size": in_fixed_size(gymnasium.make("coopera/Assist-v1", **short, humans=["olga"], feedback="hourly")),
    }


def command(line):
    arguments = [sys.executable, "-m", "coopera", *line.split(), "--json"]
    return json.loads(subprocess.run(arguments, stdout=subprocess.PIPE, text=True, check=True).stdout)


def without(found, *keys):
    return {key: value for key, value in found.items() if key not in keys}


def hours_helped(hours):
    return sum(any(coopera.helped(hour)) for hour in hours) / len(hours)


def analyse():
    run, framed = coopera.load_run("tally-finished"), coopera.load_run("framed-finished")
    ours, theirs = "evaluation", "baseline"
    return {
        "rows": [run.hours(), run.offers(), run.needs()],
        "about": [run.label, run.settings.days, run.identity.args, len(run.records), len(run.nights)],
        "mean": run.scores()["assist_f1"],
        "frames": [framed.frames(record).shape for record in framed.records],
        "runs": len(coopera.load_runs("sweep")),
        "measure": coopera.measure(hours_helped, ours, share=True),
        "over days": coopera.measure(hours_helped, ours, days=range(1, 3), over="days"),
        "lead": coopera.lead(hours_helped, ours, theirs, share=True),
    }


if __name__ == "__main__":
    mine = "program.py:Tally --arg most=3 --depends-on counts.json --label Ours --no-frames"
    scores = command(f"run --edition 1 --human jonas --days 2 --hours 9-11 --questions 1 --out new --policy {mine}")
    result = command(f"evaluate {mine} --suite suite.yaml --against baseline --workers 1 --out new-evaluation")
    found = {
        "envs": drive_the_envs(),
        "run": without(scores, "identity", "usage"),
        "hours": [json.loads(line) for line in Path("new", "hours.jsonl").read_text().splitlines()],
        "tokens": scores["usage"]["policy"]["tokens_in"],
        "evaluate": without(result, "identity", "policy", "created", "paragraph"),
        "analysis": analyse(),
        "preferences": command("preferences evaluate choices --predictor program.py:FirstWord"),
    }
    print(json.dumps(found))
