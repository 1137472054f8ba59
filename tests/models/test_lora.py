import numpy as np
import peft
import pytest
import torch
import transformers
from safetensors.torch import load_file

from coopera.errors import InputError
from coopera.models.base import Question, TrainingExample, Tuning
from coopera.models.loading import find_weights
from coopera.models.lora import LoraClassifier
from scripts.benchmarks.plain_loop import PlainClassifier

ITEMS = ("mug", "pen", "towel")
MORNING, NIGHT = (Question(context, "Bring the", ITEMS) for context in ("At 9 bring", "Late, give a"))
LESSONS = [TrainingExample(MORNING, (1, 0, 0)), TrainingExample(NIGHT, (0, 0, 1))]


@pytest.fixture
def make(tiny_llama):
    return lambda: LoraClassifier(find_weights(str(tiny_llama)))


def test_tuning_teaches_one_adapter_and_leaves_the_other(make):
    classifier = make()
    untuned = classifier.probabilities("tasks", MORNING)
    losses = classifier.tune("tasks", LESSONS, Tuning(epochs=60, learning_rate=0.01), seed=0)
    assert losses[-1] < losses[0] / 3
    for example in LESSONS:
        assert classifier.probabilities("tasks", example.question).round().tolist() == list(example.labels)
    assert classifier.probabilities("intentions", MORNING) == pytest.approx(untuned, abs=1e-6)


def test_a_reloaded_adapter_goes_on_learning_as_if_it_had_never_been_saved(make, tmp_path):
    first, second = make(), make()
    first.tune("tasks", LESSONS, Tuning(), seed=0)
    first.save(tmp_path)
    second.load("tasks", tmp_path)
    loaded = second.probabilities("tasks", MORNING)
    for classifier in (first, second):
        classifier.tune("tasks", LESSONS, Tuning(), seed=1)
    assert np.array_equal(second.probabilities("tasks", MORNING), first.probabilities("tasks", MORNING))
    assert not np.allclose(second.probabilities("tasks", MORNING), loaded)


def test_tuning_from_the_base_forgets_earlier_nights(make):
    first, second = make(), make()
    first.tune("tasks", LESSONS[:1], Tuning(), seed=0)
    for classifier in (first, second):
        classifier.tune("tasks", LESSONS, Tuning(from_base=True), seed=1)
    assert np.array_equal(second.probabilities("tasks", MORNING), first.probabilities("tasks", MORNING))


def test_packed_scoring_and_tuning_agree_with_one_row_for_each_example(make, tiny_llama, tmp_path):
    packed, tuning, examples = make(), Tuning(epochs=2, batch=3, learning_rate=0.002), LESSONS * 2
    packed.tune("tasks", examples, tuning, seed=0)
    packed.save(tmp_path)
    plain = PlainClassifier(find_weights(str(tiny_llama)), tmp_path, ["tasks"])
    assert packed.tune("tasks", examples, tuning, 1) == pytest.approx(
        plain.tune("tasks", examples, tuning, 1), abs=1e-3
    )
    assert packed.probabilities("tasks", NIGHT) == pytest.approx(plain.probabilities("tasks", NIGHT), abs=1e-3)


def test_peft_itself_reads_the_adapter(make, tiny_llama, tmp_path):
    classifier = make()
    classifier.tune("tasks", LESSONS, Tuning(), seed=0)
    classifier.save(tmp_path)
    base = transformers.AutoModelForCausalLM.from_pretrained(tiny_llama)
    read = peft.get_peft_model_state_dict(peft.PeftModel.from_pretrained(base, tmp_path / "tasks"))
    stored = load_file(tmp_path / "tasks" / "adapter_model.safetensors")
    assert read.keys() == stored.keys()
    assert all(torch.equal(read[name], stored[name]) and stored[name].any() for name in stored)


def test_a_damaged_adapter_is_named(make, tmp_path):
    (tmp_path / "tasks").mkdir()
    (tmp_path / "tasks" / "adapter_model.safetensors").write_bytes(b"half a file")
    with pytest.raises(InputError, match="tasks cannot be read"):
        make().load("tasks", tmp_path)
