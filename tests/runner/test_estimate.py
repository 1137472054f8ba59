"""The dry run against what a mock server then counts, whose tokens are words."""

import json
import os
from itertools import product

import pytest

from coopera.home.catalogue import catalogue
from coopera.models.roles import Models
from tests.conftest import coopera
from tests.fakes import HashEmbedder
from tests.mock_server import LIKE, WORDS, serving

NAMES = {word for edition in (0, 1) for name in catalogue(edition).items for word in name.split()}
ENDINGS = ["at home", "in peace", "to relax", "for a while", "with care", "to save time"]
RUNS = {
    "an hour's judge": ("judge", "--days", 1, "--hours", 9),
    "two days' judge": ("judge", "--days", 2),
    "a human": ("human", "--days", 1, "--hours", "9-11", "--judge", "none"),
    "edition 1's human": ("human", "--edition", 1, "--days", 1, "--hours", "9-11", "--judge", "none"),
    "edition 1's judge": ("judge", "--edition", 1, "--human", "mei", "--days", 1, "--hours", "9-12"),
}


QUICK = [*(("an hour's judge", way) for way in LIKE), ("a human", "ratings"), ("edition 1's human", "likelihoods")]


@pytest.mark.parametrize(("run", "way"), list(product(RUNS, LIKE)) if os.environ.get("EVERY_ESTIMATE") else QUICK)
def test_the_estimate_is_within_a_factor_of_two(tmp_path, monkeypatch, way, run):
    role, *flags = RUNS[run]
    monkeypatch.setattr(Models, "embedder", HashEmbedder())
    monkeypatch.setattr("coopera.cli.runs.write_own_report", lambda folder: folder)
    monkeypatch.setenv("COOPERA_CACHE", str(tmp_path / "cache"))
    command = ("run", "--no-frames", "--policy", "random", *flags, "--model", f"{role}=openai/mock", "--json")
    with serving(
        **LIKE[way], words=[*WORDS, *sorted(NAMES)], **({"plans": ENDINGS} if "--edition" in flags else {})
    ) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        before = json.loads(coopera(*command, "--dry-run").out)["usage"][role]
        assert not server.requests
        result = coopera(*command, "--out", tmp_path / "run")
    assert result.status == 0, result.err
    used, after = json.loads(result.out)["usage"][role], json.loads(coopera(*command, "--dry-run").out)["usage"][role]
    assert (before["scoring"], used["scoring"], after["scoring"]) == (None, way, way)
    assert before["tokens_in"] == max(counts["tokens_in"] for counts in before["by_scoring"].values())
    ratios = [after[count] / used[count] for count in ("tokens_in", "tokens_out")]
    print(f"{run}, {way}: {used['tokens_in']:,} in; estimated {ratios[0]:.2f} times that, and {ratios[1]:.2f} out")
    for estimate in (before["by_scoring"][way], after):
        assert 0.5 < estimate["tokens_in"] / used["tokens_in"] < 2
    assert 0.5 < after["tokens_out"] / used["tokens_out"] < 2


def test_a_pictures_tokens_are_estimated_as_its_server_counts_them(monkeypatch, tmp_path):
    monkeypatch.setenv("COOPERA_CACHE", str(tmp_path))
    command = ("run", "--engine", "mujoco", "--days", 1, "--hours", 9, "--model", "vision=openai/mock")
    estimates = []
    with serving(**LIKE["ratings"]) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        for server.picture_tokens in (100, 1100):
            Models({"vision": "openai/mock"}).vision  # noqa: B018
            estimates.append(json.loads(coopera(*command, "--dry-run", "--json").out)["usage"]["vision"]["tokens_in"])
    looks = 2 * 3  # at the hour's picture and a blank one, for the room, the furniture and what is held
    assert estimates[1] - estimates[0] >= 1000 * looks
