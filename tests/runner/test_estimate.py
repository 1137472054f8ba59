"""The dry run against what is then really counted, by a mock server whose tokens are words."""

import json
import os
from itertools import product

import pytest

from coopera.home.catalogue import catalogue
from coopera.models.roles import Models
from tests.conftest import DATA, coopera
from tests.fakes import HashEmbedder
from tests.mock_server import LIKE, WORDS, serving

NAMES = {word for edition in (0, 1) for name in catalogue(edition).items for word in name.split()}
ENDINGS = ["at home", "in peace", "to relax", "for a while", "with care", "to save time"]
RUNS = {
    "an hour's judge": ("judge", 0, "--days", 1, "--hours", 9),
    "ten mornings' judge": ("judge", 0, "--days", 10, "--hours", "9-10"),
    "a human": ("human", 0, "--days", 1, "--hours", "9-11", "--judge", "none"),
    "edition 1's human": ("human", 1, "--days", 1, "--hours", "9-11", "--judge", "none"),
    "edition 1's judge": ("judge", 1, "--days", 1, "--hours", "9-12"),
}
QUICK = [*(("an hour's judge", way) for way in LIKE), ("a human", "ratings"), ("edition 1's human", "likelihoods")]


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("COOPERA_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def dry_run(*flags):
    result = coopera("run", *flags, "--dry-run", "--json")
    assert result.status == 0, result.err
    return json.loads(result.out)


@pytest.mark.parametrize(("run", "way"), list(product(RUNS, LIKE)) if os.environ.get("EVERY_ESTIMATE") else QUICK)
def test_the_estimate_is_within_a_factor_of_two(tmp_path, monkeypatch, way, run):
    role, edition, *flags = RUNS[run]
    monkeypatch.setattr(Models, "embedder", HashEmbedder())
    flags = ("--edition", edition, "--no-frames", "--policy", "random", *flags, "--model", f"{role}=openai/mock")
    with serving(**LIKE[way], words=[*WORDS, *sorted(NAMES)], **({"plans": ENDINGS} if edition else {})) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        before = dry_run(*flags)["usage"][role]
        assert not server.requests
        result = coopera("run", *flags, "--json", "--out", tmp_path / "run")
    assert result.status == 0, result.err
    used, after = json.loads(result.out)["usage"][role], dry_run(*flags)["usage"][role]
    assert (before["scoring"], used["scoring"], after["scoring"]) == (None, way, way)
    assert before["tokens_in"] == max(counts["tokens_in"] for counts in before["by_scoring"].values())
    ratios = [after[count] / used[count] for count in ("tokens_in", "tokens_out")]
    print(f"{run}, {way}: {used['tokens_in']:,} in; estimated {ratios[0]:.2f} times that, and {ratios[1]:.2f} out")
    assert all(0.5 < ratio < 2 for ratio in [*ratios, before["by_scoring"][way]["tokens_in"] / used["tokens_in"]])


def test_a_pictures_tokens_are_estimated_as_its_server_counts_them(monkeypatch):
    estimates = []
    with serving(**LIKE["ratings"]) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        for server.picture_tokens in (100, 1100):
            Models({"vision": "openai/mock"}).vision  # noqa: B018
            estimate = dry_run("--edition", 1, "--days", 1, "--hours", 9, "--model", "vision=openai/mock")
            estimates.append(estimate["usage"]["vision"]["tokens_in"])
    looks = 2 * 3  # at the hour's picture and a blank one, for the room, the furniture and what is held
    assert estimates[1] - estimates[0] >= 1000 * looks


def test_the_days_that_are_not_played_are_multiplied():
    usage = dry_run("--edition", 1, "--days", 9, "--hours", "9-10")["usage"]
    assert list(usage) == ["classifier"]
    assert usage["classifier"]["calls"] >= 9 * (2 + 1 + 2)  # each hour, each night, and its beliefs before and after


def test_days_after_the_recorded_ones_count_the_humans_model_and_leave_nothing_in_the_cache(cache):
    usage = dry_run("--policy", "habit", "--no-frames", "--days", 500, "--hours", 9)["usage"]
    assert usage["human"]["calls"] > 400
    assert not [file for file in cache.rglob("*") if file.is_file()]


@pytest.mark.parametrize("policy", ["experience", "finetuning", "oracle", "wrong-person", "train-once"])
def test_each_kind_of_policy_has_an_estimate(policy):
    estimate = dry_run("--policy", policy, "--days", 2, "--hours", "9-10")
    assert estimate["hours"] == (8 if policy in ("wrong-person", "train-once") else 4)
    assert estimate["usage"]["vision" if policy in ("experience", "finetuning") else "classifier"]["tokens_in"] > 0


def test_a_diarys_hours_are_counted_although_no_embedder_reads_them():
    usage = dry_run("--human", DATA / "format-1" / "diary", "--policy", "habit", "--no-frames")["usage"]
    assert usage["human"]["calls"] > 0


def test_a_users_policy_is_not_run(tmp_path):
    (tmp_path / "mine.py").write_text("raise SystemExit('imported')")
    estimate = dry_run("--edition", 0, "--policy", f"{tmp_path / 'mine.py'}:Mine", "--days", 1, "--hours", 9)
    assert estimate["usage"]["judge"]["calls"] > 0
