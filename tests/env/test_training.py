import re
import runpy
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium import spaces, wrappers
from gymnasium.utils.env_checker import check_env, data_equivalence

import coopera
from coopera.env.recorded import recorded_length
from coopera.env.spaces import to_observation
from coopera.env.text_spaces import FreeText
from coopera.errors import InputError
from coopera.human.profile import human_ids
from coopera.models.roles import Models
from tests.conftest import coopera as command
from tests.test_docs import examples

TWO = {"humans": ["amara", "edgar"], "frames": False}


@pytest.fixture(autouse=True)
def _no_model(monkeypatch):
    monkeypatch.setattr(Models, "locate", lambda self, role: pytest.fail(f"The {role} model was loaded."))


def make(**settings):
    return gymnasium.make("coopera/Assist-v1", **{"frames": False} | settings)


def episode(env, act, **reset):
    steps = [env.reset(**reset)]
    while len(steps[-1]) == 2 or not steps[-1][2]:
        steps.append(env.step(act(steps[-1][0])))
    return steps


def some_items(observation):
    return [coopera.Offer(item) for item in (*observation["home"]["item_classes"][observation["hour"] :: 30], "kite")]


def test_a_seed_draws_a_train_person_and_an_option_chooses_anyone():
    env = make()
    drawn = [env.reset(seed=seed)[0]["human_id"] for seed in (*range(20), 0)]
    assert drawn[0] == drawn[-1]
    assert len(set(drawn)) > 5
    assert set(drawn) <= set(human_ids(1, "train"))
    for human in (drawn[0], "olga"):
        steps = episode(env, some_items, options={"human": human})
        assert all(step[0] in env.observation_space and step[0]["human_id"] == human for step in steps)
        assert steps[-1][0]["day"] == recorded_length(human, 2)


def test_an_episode_is_the_benchmarks_own_whatever_came_before():
    env, short = make(days=2, hours="9-12"), {"days": 2, "hours": "9-12", "frames": False}
    episode(env, some_items, options={"human": "amara"})
    theirs = episode(gymnasium.make("coopera/Assist-v0", edition=1, humans="olga", **short), some_items)
    for _ in range(2):
        assert data_equivalence(episode(env, some_items, options={"human": "olga"}), theirs, exact=True)


@pytest.mark.parametrize(
    ("settings", "options", "cause"),
    [
        (TWO, {"humna": "olga"}, "Unknown option 'humna'. Did you mean 'human'"),
        (TWO, {"human": "maya"}, "Unknown person of edition 1 'maya'"),
        (TWO, {"human": ["olga"]}, "Unknown person"),
        ({"humans": "olgaa"}, None, "Did you mean 'olga'"),
        ({"split": "validation"}, None, "Unknown split"),
        ({"days": 11}, None, "No train person has 11 recorded days of type 2"),
        ({"humans": "amara", "days": 6}, None, "amara does not have 6 recorded days"),
        ({"reactive": True}, None, "Assist-v0 with edition=1 takes every setting"),
        ({"render_mode": "rgb_array"}, None, "Rendering needs an engine"),
    ],
)
def test_what_the_recorded_days_cannot_give_is_refused(settings, options, cause):
    with pytest.raises(InputError, match=cause):
        make(**settings).reset(options=options)


@pytest.mark.filterwarnings("error")
def test_gymnasium_finds_no_fault():
    check_env(make(**TWO).unwrapped)


@pytest.mark.parametrize(
    ("name", "settings"),
    [("coopera/Assist-v1", TWO), ("coopera/Assist-v0", {"type": 1, "judge": "none", "frames": False})],
)
def test_async_and_sync_vector_envs_give_the_same_across_episodes(name, settings):
    seen = []
    for mode in ("sync", "async"):
        envs = gymnasium.make_vec(name, 2, mode, days=1, hours="9-10", **settings)
        envs.action_space.seed(0)
        seen.append([envs.reset(seed=0)[:1], *(envs.step(envs.action_space.sample())[:4] for _ in range(8))])
        assert all(step[0] in envs.observation_space for step in seen[-1])
        envs.close()
    assert len({(step[0]["human_id"], step[0]["hint"]) for step in seen[0]}) > 1
    assert data_equivalence(*seen, exact=True)


@pytest.mark.parametrize(
    "wrap",
    [
        wrappers.FlattenObservation,
        wrappers.RecordEpisodeStatistics,
        wrappers.NormalizeReward,
        wrappers.TimeAwareObservation,
        lambda env: wrappers.DelayObservation(env, 1),
        lambda env: wrappers.FrameStackObservation(env, 2),
        lambda env: wrappers.FilterObservation(env, ["hour", "home"]),
        lambda env: wrappers.NormalizeObservation(wrappers.FlattenObservation(coopera.FixedSize(env))),
    ],
)
def test_gymnasiums_wrappers_work(wrap):
    env = wrap(wrappers.TimeLimit(make(**TWO, days=1, hours="9-11"), 5))
    steps = episode(env, lambda observation: env.action_space.sample(), seed=0)
    assert [step[0] in env.observation_space for step in steps] == [True] * 4


def test_flattening_loses_nothing():
    env, text = make(**TWO), "Zoë's 茶, at 9"
    for observation in (env.reset(seed=0)[0] | {"hint": text}, env.observation_space.sample()):
        flat = spaces.flatten(env.observation_space, observation)
        assert flat.shape == (spaces.flatdim(env.observation_space),)
        back = spaces.unflatten(env.observation_space, flat)
        assert all(np.array_equal(back[key], observation[key]) for key in observation)
    assert spaces.flatten(FreeText(), text) in spaces.flatten_space(FreeText())


@pytest.mark.parametrize("collaboration", [1, 2])
def test_the_bits_of_the_needs_earn_the_whole_reward_and_are_remembered(collaboration):
    settings = {"type": collaboration, "days": 2, "hours": "9-11", "judge": "none", "frames": False}
    env = coopera.FixedSize(gymnasium.make("coopera/Assist-v0", **settings))
    steps = episode(env, lambda observation: np.zeros(env.action_space.n))
    needs = [
        [coopera.Offer(t.item, t.target) for t in hour.tasks if t.needed] for hour in steps[3][4]["feedback"].hours
    ]
    bits = np.array([[choice in some for choice in env.encoding.choices] for some in needs])
    assert all(step[0] in env.observation_space for step in steps)
    assert [step[0]["needed_at_this_hour"].tolist() for step in steps[:6]] == [*(0 * bits).tolist(), *bits.tolist()]
    assert steps[3][0]["needed"] == pytest.approx(bits.mean(axis=0))
    assert collaboration == 2 or steps[0][0]["hint"].sum() == 1
    assert not env.reset()[0]["needed"].any()
    assert [env.step(action)[1] for action in bits] == [0, 0, 1]
    for action in (bits[0][:5], bits[0] * 0.5, "mug"):
        with pytest.raises(InputError, match="each 0 or 1"):
            env.step(action)


def test_frames_are_shrunk_and_stacked_by_channel():
    encoding, seen = coopera.Encoding(frame_size=(6, 8)), make(**TWO).reset()[0]
    colours = np.arange(15, dtype=np.uint8).reshape(5, 1, 1, 3)
    arrays = encoding.arrays(to_observation(seen | {"frames": np.tile(colours, (1, 48, 64, 1))}))
    assert arrays in encoding.observation_space
    assert arrays["frames"][:, 0, 0].tolist() == list(range(15))
    with pytest.raises(InputError, match="has no frames"):
        encoding.arrays(to_observation(seen))


def test_the_page(capsys):
    exec(examples("training.md", "python")[1], {})
    assert re.fullmatch(r"\w+ [\d.]+\n", capsys.readouterr().out)


def test_the_example_trains_a_policy_that_can_be_run(tmp_path, capsys):
    file = Path(__file__).parents[2] / "examples/train_ppo.py"
    runpy.run_path(str(file))["train"](steps=512, out=tmp_path / "ppo.zip", episodes=1)
    assert re.search(r"0\.\d+ before, 0\.\d+ after", capsys.readouterr().out)
    policy = ("--policy", f"{file}:Trained", "--arg", f"file={tmp_path / 'ppo.zip'}", "--out", tmp_path / "run")
    result = command("run", "--edition", 1, "--human", "olga", "--days", 2, "--hours", 9, "--no-frames", *policy)
    assert result.status == 0, result.err
    assert coopera.load_run(tmp_path / "run").offers()
