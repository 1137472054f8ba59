"""The examples in the docs work as written."""

import re
from pathlib import Path

from coopera.benchmark.run_folder import RunFolder
from coopera.home.loading import load_home
from coopera.human.profile import load_human
from tests.conftest import SHORT, coopera

ROOT = Path(__file__).parents[1]


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_home_and_the_persona(tmp_path):
    for page in ("homes", "humans"):
        (tmp_path / f"{page}.yaml").write_text(examples(f"{page}.md", "yaml")[0])
    assert len(load_home(str(tmp_path / "homes.yaml")).items) == 7
    assert load_human(str(tmp_path / "humans.yaml")).profile.name == "Ida"


def test_the_policy_and_the_env(fake_models, tmp_path, monkeypatch, capsys):
    monkeypatch.delenv("COOPERA_HABITAT_PYTHON", raising=False)
    policy, env = examples("policies.md", "python")
    (tmp_path / "tea_lady.py").write_text(policy)
    coopera("run", *SHORT, "--hours", 9, "--policy", tmp_path / "tea_lady.py:TeaLady", "--out", tmp_path / "run")
    first, second = RunFolder(tmp_path / "run").hours()
    assert second.candidates[1].item == next(task.item for task in first.tasks if task.needed)
    exec(env, {})
    assert re.fullmatch(r"[\d.]+ \w+ the .+\n", capsys.readouterr().out)


def test_every_link_leads_somewhere():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / file if file else page
            assert target.is_file(), (page.name, file)
            assert not anchor or f"# {anchor.replace('-', ' ')}\n" in target.read_text(encoding="utf-8").lower()
