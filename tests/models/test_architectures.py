"""The architectures of the presets, at a toy size with random weights."""

import shutil

import numpy as np
import pytest
import torch
import transformers

from coopera.models.base import ClassifierInput, TrainingExample, Tuning
from coopera.models.loading import bos_tokens
from coopera.models.packing import can_pack
from coopera.records.presets import PRESETS
from coopera.records.settings import make_settings
from tests.models.conftest import local

SIZE = {"vocab_size": 260, "hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "head_dim": 8}
SIZE |= {"num_attention_heads": 4, "num_key_value_heads": 2, "initializer_range": 0.15, "pad_token_id": 0}
SIZE |= {"bos_token_id": None, "eos_token_id": 256}
KINDS = [
    ("mistral", {"sliding_window": None}, True),
    ("qwen2", {}, True),
    ("qwen3", {}, True),
    ("smollm3", {}, True),
    ("mistral", {"sliding_window": 6}, False),
    ("gemma3_text", {"sliding_window": 6}, False),
]
QUESTION = ClassifierInput({"At 9 in the morning bring": 1}, ("mug", "mud", "towel"), (1, 0, -1))


def saved(folder, tiny_llama, kind, options):
    shutil.copytree(tiny_llama, folder, dirs_exist_ok=True)
    torch.manual_seed(0)
    model = transformers.AutoModelForCausalLM.from_config(transformers.AutoConfig.for_model(kind, **SIZE, **options))
    model.save_pretrained(folder)
    return model.eval()


@pytest.mark.parametrize(("kind", "options", "packs"), KINDS)
def test_scores_and_lines_equal_a_plain_models(tiny_llama, tmp_path, kind, options, packs):
    plain = saved(tmp_path, tiny_llama, kind, options)
    model, tokenizer = local(tmp_path), transformers.AutoTokenizer.from_pretrained(tiny_llama)
    prompt, expected = ("Things at home.\n", "Monday:\n"), []
    for option in (" pan", " pat", " sponge"):
        tokens = torch.tensor([tokenizer.encode("".join(prompt) + "To cook:" + option)])
        chances = plain(tokens).logits[0, :-1].log_softmax(-1).gather(1, tokens[0, 1:, None])
        expected.append(chances[-len(option) :].sum().item())
    assert can_pack(plain) == packs
    assert model.score(prompt, ["To cook:"], [" pan", " pat", " sponge"])[0] == pytest.approx(expected, abs=1e-3)
    tokens = tokenizer("".join(prompt) + "To", return_tensors="pt").input_ids
    line = tokenizer.decode(plain.generate(tokens, max_new_tokens=4, do_sample=False)[0, -4:], skip_special_tokens=True)
    assert model.generate(prompt, ["To"], max_tokens=4, temperature=0, seed=0)[0].text == line.split("\n")[0].strip()


@pytest.mark.parametrize(("kind", "options"), [KINDS[2][:2], KINDS[-1][:2]])
def test_checkpointing_changes_nothing_that_is_learnt(tiny_llama, tmp_path, kind, options):
    saved(tmp_path, tiny_llama, kind, options)
    results = []
    for checkpointing in (False, True):
        classifier, tuning = local(tmp_path, "classifier"), Tuning(epochs=3, dropout=0.2, checkpointing=checkpointing)
        untuned = classifier.probabilities("tasks", QUESTION)
        classifier.tune("tasks", [TrainingExample(QUESTION, (1, 0, 1))], tuning, seed=0)
        results.append(classifier.probabilities("tasks", QUESTION))
    assert results[0] == pytest.approx(results[1], abs=1e-5)
    assert not np.allclose(untuned, results[1], atol=1e-4)


def test_the_penalties_in_a_models_own_generation_config_are_not_applied(tiny_llama, tmp_path):
    lines = []
    for own in ({}, {"do_sample": True, "top_p": 0.1, "min_p": 0.9, "repetition_penalty": 5.0}):
        saved(tmp_path, tiny_llama, *KINDS[-1][:2])
        transformers.GenerationConfig(eos_token_id=256, **own).save_pretrained(tmp_path)
        model = local(tmp_path)
        lines.append([model.generate(("Things.",), ["To"], max_tokens=20, temperature=t, seed=0) for t in (0, 1)])
    assert lines[0] == lines[1]


def test_a_text_opens_as_its_tokenizer_wants(tiny_llama):
    assert bos_tokens(transformers.AutoTokenizer.from_pretrained(tiny_llama)) == []
    assert bos_tokens(
        transformers.AutoTokenizer.from_pretrained(tiny_llama, bos_token="<|end|>", add_bos_token=True)
    ) == [256]


def test_a_preset_supplies_the_tuning_that_is_not_given():
    settings = make_settings(preset="paper", engine="none", tuning={"epochs": 2}, edition=0)
    assert settings.tuning == Tuning(
        dropout=0.2, learning_rate=1e-5, epochs=2, batch=4, from_base=True, checkpointing=True
    )
    assert (settings.models, settings.recorded) == (PRESETS["paper"], True)
