"""The examples in the docs work as written."""

import json
import os
import re
import subprocess
import sys
import tarfile
from pathlib import Path

from coopera.cli.runs import read_settings
from coopera.home.loading import load_home
from coopera.human.profile import load_human
from coopera.records.run_folder import RunFolder
from coopera.robot.remote import protocol
from coopera.runner.suites.suite import load_suite
from coopera.runner.sweep.file import read_suite_file, read_sweep_file
from coopera.runner.sweep.jobs import plan_sweep
from tests.conftest import coopera

ROOT = Path(__file__).parents[1]


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_home_and_the_persona(tmp_path):
    for page in ("homes", "humans"):
        (tmp_path / f"{page}.yaml").write_text(examples(f"{page}.md", "yaml")[0])
    assert len(load_home(str(tmp_path / "homes.yaml"), edition=1).items) == 24
    assert load_human(str(tmp_path / "humans.yaml"), edition=0).profile.name == "Ida"


def test_the_sweep_and_the_servers(tmp_path):
    for page in ("evaluation", "models"):
        (tmp_path / f"{page}.yaml").write_text(examples(f"{page}.md", "yaml")[0])
    assert len(plan_sweep(read_sweep_file(tmp_path / "evaluation.yaml"))) == 36
    assert read_settings(tmp_path / "models.yaml", {"engine": "none"}, []).servers["judge"].key_variable == "LAB_KEY"


def test_the_suite(tmp_path):
    _sweep, suite = examples("evaluation.md", "yaml")
    (tmp_path / "suite.yaml").write_text(suite)
    episodes = load_suite(read_suite_file(tmp_path / "suite.yaml")).episodes
    assert [episode.settings.days for episode in episodes] == [3, 3]


def test_the_policy_that_asks(tmp_path, monkeypatch):
    monkeypatch.setattr("coopera.cli.runs.write_own_report", lambda folder: folder)
    (tmp_path / "mine.py").write_text(*examples("humans.md", "python"))
    run = ("run", "--edition", 1, "--human", "mei", "--no-frames", "--days", 2, "--questions", 2)
    assert "Questions: 13," in coopera(*run, "--policy", f"{tmp_path}/mine.py:Polite", "--out", tmp_path / "run").out


def test_the_preference_rows(tmp_path):
    (tmp_path / "rows.csv").write_text(*examples("preferences.md", "csv"))
    assert (
        "2 people, 1 scenarios"
        in coopera("preferences", "import", tmp_path / "rows.csv", "--out", tmp_path / "set").out
    )


def typed(commands):
    """Run each line, and return what the last one printed."""
    for line in commands.splitlines():
        result = coopera(*line.split()[1:])
        assert (result.status, "Warning" in result.out) == (0, False), result.err
    return result.out


def test_the_tutorial(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("coopera.cli.runs.write_own_report", lambda folder: folder)
    Path("examples").symlink_to(ROOT / "examples")
    monkeypatch.setattr(sys, "path", [*sys.path])  # Loading the policy adds its folder, which will hold `lab`.
    policy, reading = examples("tutorial.md", "python")
    run, row, setup, serve, served = examples("tutorial.md", "sh")
    Path("regular.py").write_text(policy)
    typed(run)
    exec(reading, {})
    assert RunFolder(Path("runs/first")).hours()[-1].intention[:20] in capsys.readouterr().out
    board = typed(row.replace("live-dev", "live-mini"))  # It has the same people, for fewer days.
    assert re.search(r"^regular.py:Regular +0\.\d\d .* no frames", board, re.MULTILINE)

    apart = {"PATH": f"{Path(sys.executable).parent}:{os.defpath}"}
    subprocess.run(["sh", "-ec", setup], env=apart, check=True)
    assert subprocess.run([serve.split()[0], "-c", "import numpy"], env=apart, capture_output=True).returncode == 1
    with subprocess.Popen(serve.replace("8470", "0").split(), env=apart, stdout=subprocess.PIPE, text=True) as server:
        try:
            table = typed(served.replace("http://127.0.0.1:8470", server.stdout.readline().strip()))
        finally:
            server.kill()
    assert len(re.findall(r"Regular.* & .*0\.\d\d", table)) == 2


def test_the_tutorials_search(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("coopera.cli.runs.write_own_report", lambda folder: folder)
    Path("examples").symlink_to(ROOT / "examples")
    (code,), (session,) = examples("tutorial.md", "py"), examples("tutorial.md", "console")
    command, shown = session.split("\n", 1)
    assert code in Path("examples/search_policy.py").read_text(encoding="utf-8")
    assert shown in coopera(*command.removeprefix("$ coopera ").split()).err


def test_the_protocols_messages():
    kinds = (protocol.Description, protocol.Act, protocol.Acted, protocol.Learn, protocol.Saved)
    for kind, text in zip(kinds, examples("policies.md", "json"), strict=True):
        assert protocol.read_message(kind, text.encode()).model_fields_set == json.loads(text).keys()


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8").lower(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


def test_every_link_leads_somewhere():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*.md")):
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / file if file else page
            assert target.is_file(), (page.name, file)
            assert not anchor or anchor in anchors(target), (page.name, file, anchor)


def test_the_published_scores_follow_from_the_kept_records(tmp_path, monkeypatch):
    with tarfile.open(ROOT / "docs" / "data" / "learning-runs.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    monkeypatch.chdir(tmp_path)
    policies = ("coopera", "frozen", "wrong-person", "lookalike", "habit")
    folders = [f"{policy}-{human}" for policy in policies for human in ("maya", "owen", "tunde")]
    result = coopera("compare", *folders, "--days", "4-5", "--format", "markdown", "--plot", "curves.pdf")
    rows = [line for line in result.out.splitlines() if line.startswith("|")]
    assert len(rows) == 2 + len(policies), result.err
    assert "\n".join(rows) in (ROOT / "docs" / "results.md").read_text(encoding="utf-8")
    assert Path("curves.pdf").read_bytes().startswith(b"%PDF")
    assert "ends in .png" in coopera("compare", folders[0], "--plot", "curves.bmp").err
