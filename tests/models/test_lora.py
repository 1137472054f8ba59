from functools import partial

import numpy as np
import pytest
import torch
from scipy.special import expit
from torch.nn.functional import binary_cross_entropy_with_logits

from coopera.errors import InputError
from coopera.models.base import ClassifierInput, TrainingExample, Tuning
from coopera.models.meta import Lessons, Rule, nights_together
from coopera.models.weights import find_weights
from scripts.benchmarks.plain_loop import PlainClassifier
from tests.models.conftest import local, toy_start

ITEMS = ("mug", "pen", "towel")
MORNING, NIGHT = (ClassifierInput({text: 1}, ITEMS, (0.5, 0, -0.5)) for text in ("At 9 bring", "Late, give a"))
BOTH = ClassifierInput({"At 9 bring": 0.3, "Late, give a": 0.7}, ITEMS)
LESSONS = [TrainingExample(MORNING, (1, 0, 0)), TrainingExample(NIGHT, (0, 0, 1))]


@pytest.fixture(params=["attention", "output"])
def tuning(request):
    return partial(Tuning, modules=request.param)


@pytest.fixture
def make(tiny_llama):
    def make():
        (classifier := local(tiny_llama, "classifier")).start_from(toy_start(MORNING, NIGHT))
        return classifier

    return make


def test_tuning_teaches_one_adapter_and_leaves_the_other(make, tuning):
    classifier = make()
    untuned = classifier.probabilities("tasks", MORNING)
    losses = classifier.tune("tasks", LESSONS, tuning(epochs=60, learning_rate=0.01), seed=0)
    assert losses[-1] < losses[0] * 0.8
    for example in LESSONS:
        chances = classifier.probabilities("tasks", example.question)
        assert chances.argmax() == example.labels.index(1)
        assert (chances > untuned).tolist() == list(map(bool, example.labels))  # both lessons have the same priors
        if tuning().modules == "output":  # the toy's attention alone cannot take the night's need past a half
            assert chances.round().tolist() == list(example.labels)
    assert classifier.probabilities("tasks-2", MORNING) == pytest.approx(untuned, abs=1e-6)


def test_a_reloaded_adapter_goes_on_learning_as_if_it_had_never_been_saved(make, tuning, tmp_path):
    first, second = make(), make()
    first.tune("tasks", LESSONS, tuning(), seed=0)
    first.save(tmp_path)
    second.load("tasks", tmp_path)
    loaded = second.probabilities("tasks", MORNING)
    assert np.array_equal(loaded, first.probabilities("tasks", MORNING))
    for classifier in (first, second):
        classifier.tune("tasks", LESSONS * 2, tuning(), seed=1)
    assert np.array_equal(second.probabilities("tasks", MORNING), first.probabilities("tasks", MORNING))
    assert not np.allclose(second.probabilities("tasks", MORNING), loaded)


def test_tuning_from_the_base_forgets_earlier_nights(make, tuning):
    first, second = make(), make()
    first.tune("tasks", LESSONS[:1], tuning(), seed=0)
    for classifier in (first, second):
        classifier.tune("tasks", LESSONS, tuning(from_base=True), seed=1)
    assert np.array_equal(second.probabilities("tasks", MORNING), first.probabilities("tasks", MORNING))


def test_packed_tuning_agrees_with_a_plain_peft_loop(make, tiny_llama, tmp_path):
    packed, steps = make(), Tuning(epochs=2, batch=3, learning_rate=0.002, shrinkage=2)
    examples = [*LESSONS, TrainingExample(BOTH, (0, 1, 1), weights=(1, 0.5, 0))]
    packed.tune("tasks", examples, steps, seed=0)
    packed.save(tmp_path)
    plain = PlainClassifier(find_weights(str(tiny_llama)), tmp_path, "tasks")
    weights = [matrix for matrix in plain.model.parameters() if matrix.requires_grad]
    optimiser = torch.optim.AdamW(weights, lr=steps.learning_rate)
    for _ in range(steps.epochs):
        for one in examples:
            evidence, priors = plain.evidence(one.question), torch.tensor(one.question.prior_logits or 0.0)
            misfit = binary_cross_entropy_with_logits(
                evidence + priors, 1.0 * torch.tensor(one.labels), reduction="none"
            )
            (torch.tensor(one.weights or 1.0) * (misfit + 2 / 3 * evidence**2) / 9).sum().backward()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        optimiser.zero_grad()
    packed.tune("tasks", examples, steps, seed=1)
    assert packed.probabilities("tasks", BOTH) == pytest.approx(plain.probabilities("tasks", BOTH), abs=1e-3)


def test_peft_itself_reads_the_adapter_and_gives_the_same_chances(make, tuning, tiny_llama, tmp_path):
    classifier = make()
    classifier.tune("tasks", LESSONS, tuning(epochs=3, learning_rate=0.01), seed=0)
    classifier.save(tmp_path)
    chances = PlainClassifier(find_weights(str(tiny_llama)), tmp_path, "tasks").probabilities("tasks", BOTH)
    assert chances == pytest.approx(classifier.probabilities("tasks", BOTH), abs=1e-3)
    assert np.abs(chances - 0.5).max() > 0.01
    assert len({file.stat().st_mode for file in (tmp_path / "tasks").iterdir()}) == 1


def test_a_label_without_weight_teaches_nothing(make):
    classifier = make()
    classifier.tune("tasks", [TrainingExample(MORNING, (1, 1, 1), (1, 0, 1))], Tuning(modules="output"), seed=0)
    gains = classifier.probabilities("tasks", MORNING) - expit(MORNING.prior_logits)
    assert (gains > 0.1).tolist() == [True, False, True]
    assert gains[1] == pytest.approx(0, abs=1e-3)


def test_nights_in_one_batch_end_as_each_would_alone():
    random = partial(torch.rand, dtype=torch.double, generator=torch.Generator().manual_seed(0))
    rule = Rule(random(4, 3), random(2, 3, 3), random(5), random(()))
    people = [(random(count, 4), Lessons(*random(3, count, 3))) for count in (1, 7, 3)]
    for person, (matrix, losses) in zip(people, nights_together(rule, people), strict=True):
        ((alone, own_losses),) = nights_together(rule, [person])
        assert torch.allclose(matrix, alone)
        assert losses == pytest.approx(own_losses)


def test_a_damaged_adapter_is_named(make, tmp_path):
    (tmp_path / "tasks").mkdir()
    (tmp_path / "tasks" / "adapter_model.safetensors").write_bytes(b"half a file")
    with pytest.raises(InputError, match="tasks cannot be read"):
        make().load("tasks", tmp_path)


def test_an_untuned_adapter_leaves_the_priors_and_shrinkage_keeps_near_them(make):
    priors, moved = expit(MORNING.prior_logits), []
    for shrinkage in (0, 10):
        classifier = make()
        assert classifier.probabilities("tasks", MORNING) == pytest.approx(priors)
        classifier.tune("tasks", LESSONS, Tuning(epochs=30, learning_rate=0.01, shrinkage=shrinkage), seed=0)
        moved.append(np.abs(classifier.probabilities("tasks", MORNING) - priors).max())
    assert moved[1] < moved[0] / 3
