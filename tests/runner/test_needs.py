import pytest

from coopera.env.episode import load_cast
from coopera.records.settings import make_settings
from coopera.runner.needs import gigabytes_needed, gpus_needed, load_models, local_models, roles_needed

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
        ({}, 0, 4),
        ({"policy": "habit"}, 0, 1),
        ({"policy": "habit", "human_seed": 1}, 0, 8),
        ({"policy": "habit", "models": SERVED, "preset": "gpu"}, 0, 1),
        ({"preset": "gpu"}, 1, 9),
        ({"preset": "paper"}, 3, 9),
    ],
)
def test_what_is_reserved_follows_the_local_models(given, gpus, gigabytes):
    assert (gpus_needed(*run_of(**given)), gigabytes_needed(*run_of(**given))) == (gpus, gigabytes)
