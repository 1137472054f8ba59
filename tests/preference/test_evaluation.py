import json

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from coopera.human.profile import Disposition
from coopera.models.base import Picture
from coopera.models.roles import Models
from coopera.preference.action_scorer import ActionScorer, distinguishing_words
from coopera.preference.dataset import Dataset, Scenario
from coopera.preference.dimensions import without_shared_facts
from tests.browser import HOSTILE, chromium, fits, served, tab
from tests.conftest import coopera

pytestmark = pytest.mark.usefixtures("real_plots")

ACTIONS = ["ask first", "do it quietly", "leave them alone"]


class Attentive:
    """Asks the wary first, and leaves the independent alone. It keeps what it was shown."""

    def __init__(self):
        self.shown = []

    def score(self, prompt, stems, options):
        self.shown.append((prompt, tuple(stems)))
        hints = ("wary", "at ease", "independent")
        return np.array([[hint in stem for hint in hints] for stem in stems], float)


def dataset(folder, support, test, people=(("a", 1, 5), (HOSTILE, 7, 1))):
    """`support` and `test` give each person's one choice in that split."""
    folder.mkdir()
    rows = []
    for number in range(6):
        Image.new("RGB", (64, 48), (40 * number, 0, 0)).save(folder / f"{number}.png")
        split, chosen = ("support", support) if number < 3 else ("test", test)
        scene = {"scenario": number, "description": f"{HOSTILE} {number}", "actions": ACTIONS, "image": f"{number}.png"}
        for (name, trust, autonomy), action in zip(people, chosen, strict=True):
            profile = {"robot_trust": trust, "autonomy": autonomy, "model_labelled": True}
            rows.append({**scene, "split": split, "person": name, **profile, "chosen": action})
    (folder / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    assert coopera("preferences", "import", folder / "rows.jsonl", "--out", folder / "set").status == 0
    return folder / "set"


@pytest.fixture
def model(fake_models, monkeypatch):
    monkeypatch.setattr(Models, "vision", attentive := Attentive())
    return attentive


def evaluate(folder):
    result = coopera("preferences", "evaluate", folder, "--json")
    assert result.status == 0, result.err
    return json.loads(result.out)


def test_the_best_profile_comes_from_the_support_and_no_test_choice_is_seen(model, tmp_path):
    result = evaluate(dataset(tmp_path / "one", support=(3, 2), test=(1, 2)))
    pas = {(row["name"], row["image"]): row["pas"]["mean"] for row in result["conditions"]}
    assert result["best_profiles"]["a"] == "autonomy"
    for image in (False, True):
        assert [pas[name, image] for name in ("no profile", "robot_trust", "autonomy", "best on support")] == [
            0.5,
            1,
            0,
            0.5,
        ]
    pictures = [repr(prompt[0]) for prompt, _ in model.shown if isinstance(prompt[0], Picture)]
    assert sum(a != b for a, b in zip(pictures, [None, *pictures], strict=False)) == 3, "an image was read twice"

    first, model.shown = repr(model.shown), []
    evaluate(dataset(tmp_path / "other", support=(3, 2), test=(2, 3)))
    assert repr(model.shown) == first


def test_a_person_annotates_and_appears_in_the_report(model, tmp_path):
    folder = dataset(tmp_path / "one", support=(3, 2), test=(1, 2))
    with chromium() as browser, tab(browser, viewport={"width": 375, "height": 700}) as page:
        with served(tmp_path, "preferences", "annotate", folder, "--repeats", 2) as (_, address):
            page.goto(address)
            for name, sign in (("a", "#alert:visible"), ("Cy", "fieldset")):
                page.get_by_label("Your name").fill(name)
                page.keyboard.press("Enter")
                page.wait_for_selector(sign)
            page.evaluate("document.querySelectorAll('fieldset').forEach(f => [...f.elements].at(-1).click())")
            expect(page.locator("#status")).to_contain_text("78 of 78")
            page.reload()
            expect(page.locator("#status")).to_contain_text("78 of 78")
            assert fits(page)
            page.get_by_text("Go on to the scenarios").click()
            for answered, wanted in [(1, "Ask"), (0, None), *((n, "Leave") for n in range(1, 8)), (8, "Ask")]:
                if (answered, wanted) == (1, "Leave"):  # the undone choice is still ticked
                    page.locator(".option[aria-pressed=true]", has_text="Ask").click()
                if wanted:
                    page.locator(".option", has_text=wanted).click()
                page.keyboard.press("Enter" if wanted else "u")
                expect(page.locator("#status")).to_contain_text(f"{answered} of 8", timeout=30_000)
        person = Dataset(folder).people()["Cy"]
        assert (person.profile.robot_trust, len(person.form), person.model_labelled) == (7, 78, False)
        assert evaluate(folder)["predictors"][0]["people"][2]["consistency"] == pytest.approx(4 / 6)
        page.goto((folder / "report" / "index.html").as_uri())
        for text in ("The choices of 2 of them are model-labelled", "best on support, with the image", HOSTILE):
            expect(page.locator("main")).to_contain_text(text)
        assert page.evaluate("Promise.all([...document.images].map(i => i.decode())).then(all => all.length)") == 2


def test_a_crowd_is_read_in_short_passes_and_each_gets_their_own_scores():
    model, profiles = Attentive(), [f"{'wary' if number % 3 else 'at ease'} {number:200}" for number in range(100)]
    scenario = Scenario(id="tea", description="tea", actions=ACTIONS, split="test")
    tops = ActionScorer(model, None).by_profile(scenario, profiles, image=False)
    assert [tops[profile] for profile in profiles] == [0 if number % 3 else 1 for number in range(100)]
    assert max(len(stems) for _, stems in model.shown) <= 20


def test_scenarios_that_share_a_models_passes_get_the_answers_that_they_get_alone(tiny_llama):
    scorer = ActionScorer(Models({"human": f"hf/{tiny_llama}"}).human, None)
    scenarios = [
        Scenario(id=str(n), description="tea " * n, actions=ACTIONS[n % 2 :], split="test") for n in range(1, 15)
    ]
    together = scorer.by_advice(scenarios, ["Ask."])
    assert together == {one.id: scorer.by_advice([one], ["Ask."])[one.id] for one in scenarios}
    assert len(set(together.values())) > 1


def test_only_the_words_that_tell_an_action_from_the_others_are_scored():
    actions = ["bring the tea and chat", "bring the tea later on", "wait", "wait nearby for now", "ask first"]
    assert distinguishing_words(actions) == ["bring the tea and", "bring the tea later", "wait.", "wait nearby", "ask"]


def test_a_fact_that_everyone_shares_is_not_read():
    people = {age: Disposition(facts={"age": age, "household": "nobody"}) for age in ("30", "60")}
    assert [one.facts for one in without_shared_facts(people).values()] == [{"age": "30"}, {"age": "60"}]
    assert without_shared_facts({"30": people["30"]}) == {"30": people["30"]}


def test_a_log_shows_the_progress(model, tmp_path):
    result = coopera("preferences", "evaluate", dataset(tmp_path / "set", support=(3, 2), test=(1, 2)))
    assert "Reading each person's examples: 2 of 2\n" in result.err
