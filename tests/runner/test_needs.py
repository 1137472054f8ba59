import pytest

from coopera.env.episode import load_cast
from coopera.records.settings import make_settings
from coopera.runner.needs import gpus_needed, load_models, local_models, model_gigabytes, roles_needed

SERVED = {"human": "openai/large", "judge": "openai/large"}


def run_of(**given):
    settings = make_settings(**{"edition": 1} | given)
    return settings, load_cast(settings)


@pytest.mark.parametrize(
    ("given", "roles", "loaded_at_once"),
    [
        ({}, ["classifier"], ["classifier"]),
        ({"policy": "habit"}, [], []),
        ({"policy": "habit", "edition": 0}, ["judge", "embedder"], ["judge", "embedder"]),
        ({"policy": "idle", "edition": 0}, [], []),
        ({"policy": "habit", "judge": "none", "human_seed": 1}, ["human", "embedder"], []),
        ({"policy": "habit", "judge": "none", "models": SERVED}, ["human", "embedder"], ["human"]),
        ({"policy": "habit", "judge": "player"}, ["embedder"], ["embedder"]),
        ({"policy": "habit", "edition": 2, "setting": 3}, [], []),
        ({"policy": "habit", "edition": 2, "setting": 2}, ["human", "judge", "embedder"], ["judge", "embedder"]),
        ({"policy": "prompting"}, ["vision"], ["vision"]),
    ],
)
def test_a_run_needs_only_the_models_that_it_calls(given, roles, loaded_at_once):
    loaded = []

    class Watched:
        def __getattr__(self, role):
            loaded.append(role)

    load_models(*run_of(**given), Watched())
    assert (roles_needed(*run_of(**given)), loaded) == (roles, loaded_at_once)


def test_the_default_run_loads_an_encoder_and_a_classifier():
    assert local_models(*run_of()).keys() == {"classifier", "encoder"}


@pytest.mark.parametrize(
    ("given", "gpus", "gigabytes"),
    [
        ({}, 0, 3),
        ({"policy": "habit"}, 0, 0),
        ({"policy": "habit", "human_seed": 1}, 0, 7),
        ({"policy": "habit", "models": SERVED, "preset": "gpu"}, 0, 0),
        ({"preset": "gpu"}, 1, 8),
        ({"preset": "paper"}, 3, 8),
    ],
)
def test_what_is_reserved_follows_the_local_models(given, gpus, gigabytes):
    assert (gpus_needed(*run_of(**given)), sum(model_gigabytes(*run_of(**given)).values())) == (gpus, gigabytes)
