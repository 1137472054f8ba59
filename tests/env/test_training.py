import copy
import pickle
import re
import runpy
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium import spaces, wrappers
from gymnasium.utils.env_checker import check_env, data_equivalence

import coopera
from coopera.editions import EDITIONS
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
def _no_real_model(monkeypatch):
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
        assert steps[-1][0]["day"] == recorded_length(human, 2, edition=1)


def test_edition_2_draws_from_a_thousand_model_free_people_and_any_other_can_be_chosen():
    env = gymnasium.make("coopera/Assist-v2", frames=False, hours="9")
    drawn = {env.reset(seed=seed)[0]["human_id"] for seed in range(2)}
    assert len(drawn) == 2
    assert drawn < {f"train-{number}" for number in range(1000)}
    steps = episode(env, some_items, options={"human": "dev-5000"})
    assert all(step[0] in env.observation_space and step[0]["human_id"] == "dev-5000" for step in steps)
    assert steps[-1][0]["day"] == 10


def test_an_env_without_frames_starts_without_the_slow_imports():
    code = """import sys, gymnasium, coopera
env = gymnasium.make("coopera/Assist-v1", frames=False)
env.reset(seed=0), env.step([coopera.Offer("tea")])
print(*sys.modules)"""
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"coopera", "scipy", "torch", "mujoco", "openai", "cv2"} & set(modules) == {"coopera"}


def test_the_executors_import_scipy_only_when_they_use_it():
    code = "import sys, coopera.sim.execution.simulated, coopera.sim.execution.symbolic; print('scipy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"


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
        ({"split": "dev", "edition": 0}, None, "not divided into splits"),
        ({"drift": True}, None, "The train people have no drift"),
        ({"dais": 2}, None, "unknown key 'dais'"),
        ({"humans": 3}, None, "Unknown human '3'"),
        ({**TWO, "setting": 3}, {"human": "amara"}, "none can be chosen"),
        ({"draw": False}, {"human": "amara"}, "same people in every episode"),
    ],
)
def test_bad_arguments_and_options_are_refused(settings, options, cause):
    with pytest.raises(InputError, match=cause):
        make(**settings).reset(options=options)


def test_people_with_fewer_recorded_days_are_not_drawn():
    env = make(days=10, split="dev")
    assert {recorded_length(env.reset(seed=seed)[0]["human_id"], 2, edition=1) for seed in range(5)} == {10}


def test_both_ids_are_one_class_and_keep_their_editions():
    old, new = (gymnasium.make(f"coopera/Assist-v{n}", frames=False).unwrapped for n in (0, 1))
    assert (type(old), old.settings.edition, new.settings.edition) == (type(new), 0, 1)


@pytest.mark.parametrize(
    "settings",
    [
        {"humans": "olga", "reactive": True},
        {"humans": "olga", "human_seed": 3, "homes": "loft"},
        {"humans": "olga", "setting": 2, "unseen": "home", "seed": 4, "preset": "cpu", "policy": "idle"},
        {"humans": ["olga", "amara"], "setting": 3},
        {"humans": ["olga", "mei"], "household": "named"},
        {"humans": "maya", "edition": 0, "type": 1},
        {"humans": str(EDITIONS[1].people / "dev" / "olga.yaml")},
    ],
    ids=lambda settings: "-".join(settings),
)
def test_the_newer_id_takes_the_olders_settings_and_plays_the_same(fake_models, settings):
    given = {"edition": 1, "days": 2, "hours": "9-10", "frames": False, "judge": "none"} | settings
    envs = [gymnasium.make(f"coopera/Assist-v{n}", **given) for n in (0, 1)]
    old, new = (episode(env, some_items, seed=0) for env in envs)
    assert data_equivalence(old, new, exact=True)
    assert all(step[0] in envs[1].observation_space for step in new)


def test_where_people_take_turns_all_of_them_are_drawn():
    env = make(unseen="human", split="dev", hours=9).unwrapped
    casts = set()
    for seed in range(4):
        env.reset(seed=seed)
        casts.add(env.settings.humans)
    assert len(casts) > 1
    assert all(len(set(cast) & set(human_ids(1, "dev"))) == 4 for cast in casts)


@pytest.mark.parametrize(
    "settings",
    [
        {**TWO, "questions": 2},
        {"household": "unnamed"},
        {"humans": "olga", "drift": True, "days": 10, "hours": 9},
        {"humans": "olga", "reactive": True, "judge": "none"},
        {"edition": 0, "draw": False, "type": 1, "judge": "none", "setting": 3},
    ],
    ids=lambda settings: "-".join(settings),
)
def test_a_copy_made_at_any_step_goes_on_as_the_original_does(fake_models, settings):
    def act(env, seen):
        if seen.get("questions_left") == 2:
            return env.step(coopera.Question("tea"))
        return env.step(some_items(seen))

    env = pickle.loads(pickle.dumps(make(**{"days": 2, "hours": "9-10"} | settings)))
    seen, ended, copies = env.reset(seed=1)[0], False, []
    while not ended:
        copies.append(copy.deepcopy(env) if len(copies) % 2 else pickle.loads(pickle.dumps(env)))
        step = act(env, seen)
        assert all(data_equivalence(act(other, seen), step, exact=True) for other in copies)
        seen, ended = step[0], step[2]
    copies.append(copy.deepcopy(env))
    following = env.reset()
    assert all(data_equivalence(other.reset(), following, exact=True) for other in copies[-2:])


def test_a_copy_of_a_wrapped_env_with_an_engine_has_its_own_engine():
    settings = {"humans": "olga", "days": 1, "hours": "9-10", "engine": "mujoco", "sensors": {"resolution": "64x48"}}
    with coopera.FixedSize(make(**settings, frames=True, feedback="hourly")) as env:
        env.reset(seed=0)
        stored, nothing = pickle.dumps(env), np.zeros(env.action_space.n)
        step = env.step(nothing)
    with pickle.loads(stored) as other:
        assert data_equivalence(other.step(nothing), step, exact=True)


def test_stable_baselines_makes_a_vector_env_without_frames_and_can_render_it():
    from stable_baselines3.common.env_util import make_vec_env

    settings = {**TWO, "days": 1, "hours": "9-10"}
    envs = make_vec_env("coopera/Assist-v1", 1, seed=0, env_kwargs=settings, wrapper_class=coopera.FixedSize)
    envs.reset()
    assert [envs.step(np.zeros((1, envs.action_space.n)))[2][0] for _ in range(2)] == [False, True]
    assert envs.render().std() > 10
    envs.close()


def test_every_sensor_and_the_answers_pass_through_an_async_vector_env():
    sensors = {"resolution": "64x48", "segmentation": True, "depth": True, "pose": True}
    settings = {"humans": "olga", "days": 1, "hours": 9, "engine": "mujoco", "sensors": sensors, "questions": 1}
    seen = []
    for mode in ("sync", "async"):
        envs = gymnasium.make_vec("coopera/Assist-v1", 1, mode, **settings)
        envs.reset(seed=0)
        seen.append(envs.step({"question": {"item": ("tea",), "other": ("kite",)}, "offers": ((),)})[0])
        assert seen[-1] in envs.observation_space
        envs.close()
    assert "sofa" in seen[1]["sensors"]["classes"][0]
    assert data_equivalence(*seen, exact=True)


@pytest.mark.filterwarnings("error", "ignore:.*is out of date")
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
    assert re.fullmatch(r"Fetch is at the counter\. \(.*\)\ntrain-\d+ [\d.]+\n", capsys.readouterr().out)
    exec(examples("training.md", "python")[2], {})
    assert re.fullmatch(r"\w+ [\d.]+\n", capsys.readouterr().out)
    exec(examples("training.md", "python")[3], {})
    assert capsys.readouterr().out.startswith("(2, ")


def test_the_pages_agent_trains_with_masks_and_can_be_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = examples("training.md", "python")[4].replace("frames=False", "frames=False, humans='dev-0'")
    Path("agent.py").write_text(source.replace("2048", "64").replace("100_000", "64"))
    runpy.run_path("agent.py", run_name="__main__")
    options = ("--edition", 2, "--human", "dev-0", "--days", 1, "--hours", "9-10", "--no-frames", "--out", "run")
    result = command("run", *options, "--policy", "agent.py:Trained")
    assert result.status == 0, result.err
    assert coopera.load_run(tmp_path / "run").offers()


def test_the_example_trains_a_policy_that_can_be_run(tmp_path, capsys):
    file = Path(__file__).parents[2] / "examples/train_ppo.py"
    runpy.run_path(str(file))["train"](steps=512, out=tmp_path / "ppo.zip", episodes=1)
    assert re.search(r"0\.\d+ before, 0\.\d+ after", capsys.readouterr().out)
    policy = ("--policy", f"{file}:Trained", "--arg", f"file={tmp_path / 'ppo.zip'}", "--out", tmp_path / "run")
    result = command("run", "--edition", 1, "--human", "olga", "--days", 2, "--hours", 9, "--no-frames", *policy)
    assert result.status == 0, result.err
    assert coopera.load_run(tmp_path / "run").offers()
