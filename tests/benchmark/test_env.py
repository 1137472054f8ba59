import gymnasium
import pytest

from coopera import Offer
from coopera.benchmark.spaces import read_offers
from coopera.errors import InputError
from tests.conftest import DATA


@pytest.mark.parametrize("collaboration", [1, 2])
def test_the_env_tells_nothing_until_night_and_rewards_the_needs(fake_models, collaboration):
    settings = {"days": 1, "hours": "9-10", "homes": str(DATA / "studio.yaml"), "judge": "none", "engine": "mujoco"}
    with gymnasium.make("coopera/Assist-v0", type=collaboration, render_mode="rgb_array", **settings) as env:
        observation, info = env.reset(seed=0)
        assert observation in env.observation_space
        assert (info, bool(observation["hint"])) == ({}, collaboration == 1)
        assert observation["frames"].std() > 10
        assert env.render().shape == (768, 1024, 3)
        assert env.step([])[1:] == (0.0, False, False, {})
        _, reward, ended, _, info = env.step([])
        assert (reward, ended) == (0.0, True)

        again, _ = env.reset(seed=0)
        assert (again["frames"] == observation["frames"]).all()
        for hour in info["feedback"].hours:
            _, reward, *_ = env.step([Offer(task.item, task.target) for task in hour.tasks if task.needed])
        assert reward == 1.0


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (None, "Expected a list of Offers"),
        ("mug", "Expected a list of Offers"),
        (["mug"], "Expected an Offer"),
        ([Offer(" ")], "must be names"),
        ([Offer("mug", accept="no")], "True or False"),
        ([Offer("x" * 301)], "limited to 300 characters"),
        (iter(lambda: Offer("mug"), None), "limited to 1000 candidates"),
    ],
)
def test_nonsense_from_a_policy_is_refused(action, cause):
    with pytest.raises(InputError, match=cause):
        read_offers(action)
