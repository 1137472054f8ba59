import json
from dataclasses import replace

import numpy as np
import pytest

from coopera import Episode, Feedback, Observation
from coopera.env.spaces import home_view
from coopera.models.base import GeneratedLine, Tuning
from coopera.models.roles import Models
from coopera.records.presets import PRESETS
from coopera.robot.loading import load_policy
from coopera.robot.rules import Miss, Reviewer, Rule
from tests.conftest import DATA
from tests.fakes import NOUNS, VERBS, ScriptedModel
from tests.robot.test_baselines import TRUTH, Spy

TEA = [Miss(f"they make {kind} tea", "ask about it", "quietly bring the mug") for kind in ("green", "black")]
VERBATIM = ("they make ", "ask about it", "quietly bring the mug")


def reviewer(monkeypatch, *replies, reviews=3, limit=4):
    monkeypatch.setattr(Models, "vision", ScriptedModel(*replies))
    return Reviewer(Models(PRESETS["cpu"]), reviews=reviews, limit=limit)


def test_like_errors_give_one_rule_which_replaces_that_of_the_same_trigger(fake_models, monkeypatch):
    old = [Rule(trigger=trigger, mistake="a", correction="b") for trigger in ("They make tea", "it rains")]
    revised = reviewer(monkeypatch, "they make tea.", "ask about", "bring the mug").revise(old, TEA, 0)
    assert revised == (old[1], Rule(trigger="they make tea", mistake="ask about", correction="bring the mug"))


@pytest.mark.parametrize(
    "replies",
    [
        ["the moon rises"],
        [""],
        ["", "quietly bring the mug", "ask about it"],
        ["they make tea. Did: ask", "ask about it. Wanted: mug", "ask. Wanted: quietly bring the mug"],
        ["", "", "ask about it, quietly bring the mug"],
        [GeneratedLine(text, complete=False) for text in ("they make", "ask about", "quietly bring the")],
    ],
)
def test_a_part_that_strays_is_replaced_by_the_errors_own_words(fake_models, monkeypatch, replies):
    (rule,) = reviewer(monkeypatch, *replies).revise([], TEA, 0)
    assert (rule.trigger[:10], rule.mistake, rule.correction) == VERBATIM


def test_a_correction_may_repeat_what_was_done_if_the_wish_does(fake_models, monkeypatch):
    misses = [Miss("they make tea", "bring the mug", "bring the mug and the big tea spoon")]
    (rule,) = reviewer(monkeypatch, "", "", "bring the mug and the tea spoon").revise([], misses, 0)
    assert rule.correction == "bring the mug and the tea spoon"


def test_rules_stay_few_short_and_on_one_line(fake_models, monkeypatch):
    random, rules, writer = np.random.default_rng(0), (), reviewer(monkeypatch, "")
    for seed in range(30):
        texts = [f"{random.choice(VERBS)}\n{random.choice(NOUNS)} " * random.integers(1, 60) for _ in range(24)]
        rules = writer.revise(rules, [Miss(*texts[i : i + 3]) for i in range(0, 3 * (seed % 8), 3)], seed)
        assert len(rules) <= 4
        assert all(len(rule.in_words()) < 520 and rule.in_words().isprintable() for rule in rules)
    assert len(rules) == 4


class Listener(Spy):
    def score(self, prompt, stems, options):
        self.used |= {"rule proposes" for part in prompt if "Correction: bring the vase" in str(part)}
        return super().score(prompt, stems, options)


def test_experience_tunes_nothing_and_its_rules_are_kept_for_one_human(fake_models, studio, monkeypatch, tmp_path):
    spy = Listener()
    for role in ("vision", "classifier"):
        monkeypatch.setattr(Models, role, spy)
    robot, resumed = (load_policy("experience", Models(PRESETS["cpu"]), Tuning()) for _ in range(2))
    observation = Observation(1, 9, np.zeros((5, 768, 1024, 3), np.uint8), "", "maya", home_view(studio))
    for policy in (robot, resumed):
        policy.start(Episode(seed=0, type=2, max_offers=5, days=2))
    robot.act(observation)
    robot.learn(Feedback(1, "maya", (TRUTH,)))
    assert robot.explain().details["rules"][0].endswith("Correction: bring the vase.")
    robot.save(tmp_path)
    resumed.load(tmp_path)
    resumed.act(replace(observation, day=2, human_id="owen"))
    assert spy.used == {"writing"}
    resumed.act(replace(observation, day=2))
    assert spy.used == {"writing", "rule proposes"}

    stored = DATA / "format-1" / "rules.json"
    (tmp_path / "rules.json").write_bytes(stored.read_bytes())
    resumed.load(tmp_path)
    resumed.save(tmp_path)
    assert json.loads((tmp_path / "rules.json").read_bytes()) == json.loads(stored.read_bytes())
