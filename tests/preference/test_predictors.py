"""`evaluate --predictor`, and a served model as the reader."""

import json
from pathlib import Path

import pytest

from coopera.models.roles import Models
from tests.conftest import coopera
from tests.fakes import HashEmbedder, HashModel
from tests.mock_server import LIKE, serving
from tests.preference.test_evaluation import dataset


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(Models, "locate", lambda models, role: pytest.fail(f"the {role} model was loaded"))
    return dataset(tmp_path / "one", support=(3, 2), test=(3, 2))


def evaluate(folder, *flags):
    result = coopera("preferences", "evaluate", folder, "--json", *flags)
    assert result.status == 0, result.err
    return json.loads(result.out)


def users_class(folder, *lines):
    (folder / "mine.py").write_text(
        "class Mine:\n    def predict(self, query):\n" + "".join(f"        {line}\n" for line in lines)
    )
    return f"{folder / 'mine.py'}:Mine"


@pytest.mark.parametrize(
    ("name", "roles", "f_score"),
    [
        ("majority", [], 0),
        ("all-actions", [], 0.5),
        ("chance", [], 1 / 3),
        ("nearest-example", ["embedder"], 1),
        ("default", ["embedder"], 1),
    ],
)
def test_a_built_in_predictor_loads_only_what_it_needs(folder, monkeypatch, name, roles, f_score):
    for role in roles:
        monkeypatch.setattr(Models, role, HashEmbedder())
    result = evaluate(folder, "--predictor", name)
    assert (list(result["models"]), result["f_score"], result["conditions"]) == (roles, pytest.approx(f_score), [])


@pytest.mark.parametrize(
    "support", ["p,s,tea,ask,pour,go,1;2,support", "p,s,tea,ask,pour,go,1,support\np,z,tea,ask,pour,go,2,support"]
)
@pytest.mark.parametrize("error", [-1e-7, 1e-7])
def test_rounding_does_not_settle_a_tie_of_the_nearest_example(tmp_path, monkeypatch, support, error):
    class Rounding(HashEmbedder):
        def embed(self, texts):
            return super().embed(texts) * [[1 + error * (text == "ask")] for text in texts]

    monkeypatch.setattr(Models, "embedder", Rounding())
    header = "person,scenario,description,action_1,action_2,action_3,chosen,split"
    (tmp_path / "rows.csv").write_text(f"{header}\n{support}\np,t,tea,ask,pour,go,1,test\n")
    coopera("preferences", "import", tmp_path / "rows.csv", "--out", tmp_path / "set")
    assert evaluate(tmp_path / "set", "--predictor", "nearest-example")["f_score"] == pytest.approx(0.5)


def test_the_conditions_can_be_had_beside_any_predictor(folder, monkeypatch):
    monkeypatch.setattr(Models, "vision", HashModel())
    result = evaluate(folder, "--predictor", "reader", "--conditions")
    full = next(row for row in result["conditions"] if (row["name"], row["image"]) == ("full", True))
    assert (list(result["models"]), result["predictors"][0]["people"]) == (["vision"], full["people"])


def test_the_reader_needs_no_image_profile_or_support(tmp_path, monkeypatch):
    monkeypatch.setattr(Models, "vision", HashModel())
    (tmp_path / "rows.csv").write_text("person,scenario,description,action_1,action_2,chosen\np,s,d,a,b,1\n")
    coopera("preferences", "import", tmp_path / "rows.csv", "--out", tmp_path / "set")
    result = evaluate(tmp_path / "set", "--predictor", "reader", "--conditions")
    assert [row["name"] for row in result["conditions"]] == ["no profile", "examples"]


@pytest.mark.parametrize("way", ["likelihoods", "ratings"])
def test_a_served_model_reads_every_condition(folder, monkeypatch, way):
    with serving(**LIKE[way]) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        result = evaluate(folder, "--predictor", "reader", "--conditions", "--model", "vision=openai/big")
    assert (result["models"], len(result["conditions"])) == ({"vision": "openai/big"}, 11)
    assert any("image_url" in (sent := str(request)) and "wary of robots" in sent for request in server.requests)


def test_the_class_in_the_docs_works(folder):
    page = (Path(__file__).parents[2] / "docs" / "preferences.md").read_text(encoding="utf-8")
    (folder / "habit.py").write_text(page.split("```python\n")[1].split("```")[0])
    assert evaluate(folder, "--predictor", f"{folder / 'habit.py'}:Habit")["f_score"] == 1


def test_an_edited_class_or_new_weights_give_new_scores_and_a_new_report(folder):
    def reported(line, weights):
        (folder / "weights").write_text(weights)
        printed = evaluate(folder, "--predictor", users_class(folder, line))
        assert json.loads((folder / "report" / "results.json").read_text()) == printed
        return printed["f_score"]

    reading = "return [int((query.folder / 'weights').read_text())]"
    assert [reported(reading, "0"), reported(reading, "2"), reported("return [0]", "2")] == [0, 0.5, 0]


def test_a_users_class_sees_the_support_and_the_others_and_meets_one_person(folder):
    spec = users_class(
        folder,
        "assert vars(self).setdefault('person', query.person) == query.person",
        "assert [case.scenario.split for case in query.examples] == ['support'] * 3",
        "assert [other.id != query.person.id for other, _ in query.others] == [True]",
        "assert (query.folder / query.scenario.image).is_file()",
        "return [*query.examples[0].chosen, *query.others[0][1]]",
    )
    result = evaluate(folder, "--predictor", spec)
    assert (result["f_score"], result["accuracy"], result["models"]) == (pytest.approx(2 / 3), 1, {})


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("return [3]", "numbers from 0 to 2, not [3]"),
        ("return []", "one or more numbers"),
        ("return 'ask first'", "not ['ask first']"),
        ("return [True, False, True]", "numbers from 0 to 2"),
        ("return 1 / 0", "Mine, for a in 3, failed at line 3: ZeroDivisionError"),
        ("return (", "cannot be imported"),
    ],
)
def test_a_users_mistake_is_named(folder, line, message):
    result = coopera("preferences", "evaluate", folder, "--predictor", users_class(folder, line))
    assert (result.status, message in result.err) == (2, True), result.err


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("majorty", "majority"),
        ("mine.py", "FILE.py:Class"),
        ("gone.py:Mine", "does not exist"),
        ("json:JSONDecoder", "predict(self, query)"),
    ],
)
def test_an_unknown_predictor_is_refused(folder, spec, message):
    result = coopera("preferences", "evaluate", folder, "--predictor", spec)
    assert (result.status, message in result.err) == (2, True), result.err
