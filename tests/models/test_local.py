import numpy as np
import pytest
import torch
import transformers

from coopera.errors import InputError
from coopera.models.loading import find_weights
from coopera.models.local import LocalModel

PROMPT = ("Things at home.\n", "Monday:\n")


@pytest.fixture
def model(tiny_llama):
    return LocalModel(find_weights(str(tiny_llama)))


@pytest.fixture(scope="module")
def plain(tiny_llama):
    model = transformers.AutoModelForCausalLM.from_pretrained(tiny_llama)
    return model, transformers.AutoTokenizer.from_pretrained(tiny_llama)


def test_packed_scores_equal_one_prompt_for_each_candidate(model, plain):
    reference, tokenizer = plain
    stems, options = ["To cook:", "To clean up:"], [" pan", " pancake", " x", " sponge"]
    expected = []
    for stem in stems:
        for option in options:
            tokens = torch.tensor([tokenizer.encode("".join(PROMPT) + stem + option)])
            rows = reference(tokens).logits[0, :-1].log_softmax(-1)
            expected.append(rows.gather(1, tokens[0, 1:, None])[-len(option) :].sum().item())
    assert model.score(PROMPT, stems, options).ravel() == pytest.approx(expected, abs=1e-3)


def test_greedy_lines_equal_those_of_transformers(model, plain):
    reference, tokenizer = plain
    stems = ["9 am:", "10 pm: go"]
    for stem, reply in zip(stems, model.generate(PROMPT, stems, max_tokens=6, temperature=0, seed=0), strict=True):
        tokens = torch.tensor([tokenizer.encode("".join(PROMPT) + stem)])
        written = reference.generate(tokens, max_new_tokens=6, do_sample=False)[0, tokens.shape[1] :]
        assert reply.text == tokenizer.decode(written, skip_special_tokens=True).split("\n")[0].strip()


def test_a_cached_prompt_changes_no_digit(model):
    first = model.score(PROMPT, ["To cook:"], [" pan"])
    model.score((PROMPT[0], "Tuesday:\n"), ["To rest:"], [" bed"])
    assert np.array_equal(model.score(PROMPT, ["To cook:"], [" pan"]), first)


def test_a_folder_that_holds_no_model_is_named(tmp_path):
    with pytest.raises(InputError, match=r"cannot be loaded.*--model"):
        LocalModel(find_weights(str(tmp_path)))
