"""What differs on a GPU. The cases marked `gpu` need a card, and the others stand in for one on the CPU."""

import json
import re
import shutil
from dataclasses import replace
from itertools import product
from unittest.mock import Mock

import numpy as np
import pytest
import torch
import transformers
from scipy.special import expit
from torch.nn.functional import binary_cross_entropy_with_logits

from coopera.errors import CooperaError, InputError
from coopera.models import device, loading
from coopera.models.base import ClassifierInput, TrainingExample, Tuning
from coopera.models.preflight import check_models
from coopera.models.together import run_together
from tests.conftest import coopera
from tests.models.conftest import local, toy_start

PROMPT, STEMS, OPTIONS = ("Things at home.\n", "Monday:\n"), ["To cook:", "To clean up:"], [" pan", " x", " sponge"]
MORNING = ClassifierInput({"At 9 bring": 1}, ("mug", "pen", "towel"), (0.5, 0, -0.5))
NIGHT = replace(MORNING, statements={"At 10, when it is late, give a": 1})
LESSONS = [TrainingExample(MORNING, (1, 0, 0)), TrainingExample(NIGHT, (0, 0, 1))]


@pytest.fixture
def pretend_cards(monkeypatch):
    """Have torch report cards, each given as its compute capability and its free gigabytes."""

    def pretend(*cards):
        monkeypatch.delenv("COOPERA_DEVICE")
        monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
        monkeypatch.setattr(torch.cuda, "device_count", lambda: len(cards))
        monkeypatch.setattr(torch.cuda, "get_device_capability", lambda card: (cards[card][0], 0))
        monkeypatch.setattr(torch.cuda, "mem_get_info", lambda card: (cards[card][1] * 1e9, 80e9))

    return pretend


def test_scores_are_those_of_float32_but_for_rounding(bfloat16_device, unloaded, tiny_llama):
    exact = transformers.AutoModelForCausalLM.from_pretrained(tiny_llama, use_kernels=False)
    tokenizer, expected = transformers.AutoTokenizer.from_pretrained(tiny_llama), []
    for stem, option in product(STEMS, OPTIONS):
        tokens = tokenizer.encode("".join(PROMPT) + stem + option)
        rows = exact(torch.tensor([tokens])).logits[0, :-1].log_softmax(-1)
        expected.append(rows[range(len(rows)), tokens[1:]][-len(option) :].sum().item())
    model, together = local(unloaded), []
    assert model.score(PROMPT, STEMS, OPTIONS).ravel() == pytest.approx(expected, rel=0.02)
    run_together([lambda stem=stem: together.append(model.score(PROMPT, [stem], OPTIONS)) for stem in STEMS], at_once=2)
    assert np.sort(np.ravel(together)) == pytest.approx(np.sort(expected), rel=0.02)


def test_the_same_seed_writes_the_same_lines(bfloat16_device, unloaded):
    model = local(unloaded)
    first, again, other = (model.generate(PROMPT, STEMS, max_tokens=8, temperature=1, seed=n) for n in (0, 0, 1))
    assert first == again != other


@pytest.mark.parametrize("checkpointing", [False, True])
@pytest.mark.parametrize("modules", ["attention", "output"])
def test_a_night_teaches_the_classifier_and_can_be_reloaded(
    bfloat16_device, unloaded, tmp_path, modules, checkpointing
):
    classifier, reloaded = local(unloaded, "classifier"), local(unloaded, "classifier")
    tuning = Tuning(modules=modules, epochs=30, learning_rate=0.01, checkpointing=checkpointing)
    if modules == "output":
        classifier.start_from(toy_start(MORNING, NIGHT))
    losses = classifier.tune("tasks", LESSONS, tuning, seed=0)
    classifier.save(tmp_path)
    reloaded.load("tasks", tmp_path)
    assert losses[-1] < 0.7 * losses[0]
    for lesson in LESSONS:
        chances = classifier.probabilities("tasks", lesson.question)
        assert chances[lesson.labels.index(1)] > expit(lesson.question.prior_logits[lesson.labels.index(1)])
        assert reloaded.probabilities("tasks", lesson.question) == pytest.approx(chances, abs=1e-3)


def test_an_untrained_adapter_moves_no_logit(bfloat16_device, unloaded):
    classifier = local(unloaded, "classifier")
    # The first loss is taken before any step, and such a small step leaves the adapter untrained.
    (loss,) = classifier.tune("tasks", LESSONS, Tuning(learning_rate=1e-12, shrinkage=1e4), seed=0)
    priors = torch.tensor([lesson.question.prior_logits for lesson in LESSONS])
    labels = torch.tensor([lesson.labels for lesson in LESSONS], dtype=torch.float32)
    assert loss == pytest.approx(binary_cross_entropy_with_logits(priors, labels).item(), abs=1e-3)
    assert classifier.probabilities("tasks", NIGHT) == pytest.approx(expit(NIGHT.prior_logits), abs=1e-4)


@pytest.mark.parametrize("variable", ["YES", "0"])
def test_no_kernel_is_fetched_from_the_hub(bfloat16_device, unloaded, monkeypatch, variable):
    kernelize = Mock(wraps=transformers.modeling_utils.kernelize)  # on a GPU, this is what fetches them
    monkeypatch.setattr(transformers.modeling_utils, "kernelize", kernelize)
    monkeypatch.setenv("USE_HUB_KERNELS", variable)
    local(unloaded, "classifier").tune("tasks", LESSONS, Tuning(), seed=0)
    local(unloaded).finetune([[("To cook:", " pan")]], Tuning(), seed=0)
    kernelize.assert_not_called()


@pytest.mark.gpu
@pytest.mark.real_models
def test_the_default_run_lives_through_two_nights_on_the_card(card, tmp_path):
    result = coopera("run", "--days", 2, "--hours", "9-11", "--out", tmp_path / "run", "--json")
    assert result.status == 0, result.err
    assert json.loads(result.out)["usage"]["classifier"]["tokens_in"] > 0
    most = max(map(torch.cuda.max_memory_allocated, range(torch.cuda.device_count())))
    assert most > 2.5e8  # the classifier's weights


@pytest.mark.parametrize(
    ("capabilities", "dtype"), [([9], torch.bfloat16), ([7], torch.float32), ([8, 7], torch.float32)]
)
def test_an_old_card_gets_float32(pretend_cards, capabilities, dtype):
    pretend_cards(*((capability, 16) for capability in capabilities))
    assert loading.weight_options()["dtype"] == dtype


@pytest.mark.parametrize(("macos", "dtype"), [(13, torch.float32), (14, torch.bfloat16)])
def test_a_mac_gets_bfloat16_where_it_has_it(monkeypatch, macos, dtype):
    monkeypatch.setenv("COOPERA_DEVICE", "mps")
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: True)
    monkeypatch.setattr(torch.backends.mps, "is_macos_or_newer", lambda major, minor: macos >= major)
    assert loading.weight_options()["dtype"] == dtype


@pytest.mark.parametrize(("name", "said"), [("gpu", "Choose from: cpu, cuda, mps"), ("cuda", "finds no such device")])
def test_a_device_that_is_not_there_is_refused(monkeypatch, name, said):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setenv("COOPERA_DEVICE", name)
    with pytest.raises(InputError, match=said):
        device.best_device()


@pytest.mark.parametrize(
    ("free", "said"),
    [
        ([8, 8, 8], r"take 10\.6 GB, and the most that is left for them is 8\.0 GB on cuda:0"),
        ([16, 6], r"left for them is 6\.0 GB on cuda:1"),
        ([12, 16], r"10\.6 GB on cuda:1\..*10\.6 GB on cuda:0"),
    ],
)
def test_doctor_fits_each_model_onto_one_card(pretend_cards, tiny_llama, tmp_path, free, said):
    transformers.AutoTokenizer.from_pretrained(tiny_llama).save_pretrained(tmp_path)
    transformers.Qwen3Config(num_hidden_layers=12).save_pretrained(tmp_path)
    pretend_cards(*((8, gigabytes) for gigabytes in free))
    specs = dict.fromkeys(("human", "judge"), f"hf/{tmp_path}") | {"classifier": f"hf/{tmp_path}/."}
    if "left for them" in said:
        with pytest.raises(InputError, match=said):
            check_models(specs, needs_gpu=True)
    else:
        assert re.search(said, check_models(specs, needs_gpu=True))


@pytest.mark.parametrize(
    "error",
    [
        torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 2.00 GiB."),
        RuntimeError("CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`"),
        RuntimeError("MPS backend out of memory (MPS allocated: 17.00 GB)"),
    ],
)
def test_a_full_gpu_is_explained(unloaded, tmp_path, monkeypatch, error):
    def fail(*given, **options):
        raise error

    model, classifier = local(unloaded), local(unloaded, "classifier")
    classifier.tune("tasks", LESSONS, Tuning(), seed=0)
    monkeypatch.setattr(torch.nn.Embedding, "forward", fail)
    monkeypatch.setattr(torch.nn.Module, "to", fail)
    for call in (
        local(shutil.copytree(unloaded, tmp_path / "another")).prepare,
        lambda: model.score(PROMPT, STEMS, OPTIONS),
        lambda: model.generate(PROMPT, STEMS, max_tokens=2, temperature=0, seed=0),
        lambda: model.finetune([[("To cook:", " pan")]], Tuning(), seed=0),
        lambda: classifier.probabilities("tasks", MORNING),
        lambda: classifier.tune("tasks", LESSONS, Tuning(), seed=0),
    ):
        with pytest.raises(CooperaError, match=r"The GPU ran out of memory.*COOPERA_DEVICE=cpu"):
            call()
