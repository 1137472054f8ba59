import json
from statistics import fmean

import numpy as np
import pytest

from coopera.human.population.survey import survey
from coopera.human.profile import human_ids, load_human
from coopera.metrics.traits import population_mean, trait_correlation
from coopera.models.traits import POLES, Traits
from tests.conftest import coopera
from tests.metrics.conftest import altered

SURVEYED = Traits(openness=3.88, conscientiousness=3.37, extraversion=3.03, agreeableness=3.84, neuroticism=3.1)


def traits(scores):
    return Traits(**dict(zip(POLES, map(float, scores), strict=True)))


def scores(person):
    return np.array(list(person.model_dump().values()))


def population(count):
    dice = np.random.default_rng(0)
    return [survey(1).draw_traits(dice) for _ in range(count)]


def test_the_populations_mean_scores_0_and_the_truth_1():
    for truth in [*population(200), SURVEYED]:
        assert trait_correlation(SURVEYED, truth, edition=1) == 0
        assert truth == SURVEYED or trait_correlation(truth, truth, edition=1) == pytest.approx(1)


def test_the_mean_of_edition_0s_people_scores_0_there():
    people = [load_human(name, edition=0).profile.traits for name in human_ids(edition=0)]
    mean = traits(np.mean([scores(person) for person in people], axis=0))
    assert [trait_correlation(mean, truth, edition=0) for truth in people] == pytest.approx([0] * len(people))


def test_no_answer_that_ignores_the_person_scores_on_average():
    people, dice = population(1000), np.random.default_rng(1)
    for answer in [traits([3] * 5), *map(traits, dice.uniform(1, 5, (10, 5)))]:
        assert abs(fmean(trait_correlation(answer, truth, edition=1) for truth in people)) < 0.05


def test_the_score_grows_steadily_from_the_mean_to_the_truth():
    for truth in population(50):
        steps = (0.001, 0.25, 0.5, 0.75)
        guesses = (traits(scores(SURVEYED) + step * (scores(truth) - scores(SURVEYED))) for step in steps)
        found = [trait_correlation(guess, truth, edition=1) for guess in guesses]
        assert found == pytest.approx([2 * step / (1 + step**2) for step in steps])


def test_score_reads_the_guess_from_each_nights_notes(runs, tmp_path):
    run, truth = altered(runs / "idle-maya", tmp_path / "run"), load_human("maya", edition=0).profile.traits
    guesses = [population_mean(0).model_dump(), truth.model_dump(), "no idea", {"openness": 3}]
    for file, guess in zip(sorted(run.glob("nights/*/night.json")), guesses, strict=True):
        file.write_text(json.dumps(json.loads(file.read_text()) | {"notes": {"details": {"traits": guess}}}))
    days = json.loads(coopera("score", run, "--json").out)["days"]
    assert [day["trait_correlation"] for day in days] == pytest.approx([0, 1, None, None])
