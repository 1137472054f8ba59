import numpy as np
import pytest
import tokenizers
import torch
import transformers

from coopera.models.image_encoder import ImageEncoder

IMAGE = np.random.default_rng(0).integers(256, size=(48, 48, 3), dtype=np.uint8)


@pytest.fixture
def expected(tmp_path):
    """Save a toy SigLIP, and return what transformers' own pipeline makes of the image."""
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    torch.manual_seed(0)
    whole = transformers.SiglipModel(
        transformers.SiglipConfig(text_config={**sizes, "vocab_size": 8}, vision_config={**sizes, "image_size": 32})
    )
    whole.eval().save_pretrained(tmp_path)
    pixels = transformers.SiglipImageProcessorPil(size={"height": 32, "width": 32})(IMAGE, return_tensors="pt")
    features = whole.vision_model(**pixels).pooler_output[0].detach().numpy()
    return features / np.linalg.norm(features)


@pytest.mark.parametrize(("speed_tricks", "rounding"), [("0", 1e-4), ("1", 0.01)])
def test_the_features_are_those_of_transformers_own_pipeline(expected, tmp_path, monkeypatch, speed_tricks, rounding):
    monkeypatch.setenv("COOPERA_ACCEL", speed_tricks)  # with them, a CPU that has bfloat16 multiplies in it
    assert ImageEncoder(str(tmp_path)).encode(IMAGE) == pytest.approx(expected, abs=rounding)


def test_a_text_is_embedded_as_transformers_does_it_and_then_needs_no_model(expected, tmp_path):
    words = tokenizers.Tokenizer(tokenizers.models.WordLevel({"?": 0, "</s>": 1, "a": 2, "mug": 3}, "?"))
    words.pre_tokenizer = tokenizers.pre_tokenizers.Whitespace()
    transformers.PreTrainedTokenizerFast(tokenizer_object=words, pad_token="</s>").save_pretrained(tmp_path)
    ids = torch.tensor([[2, 3] + [1] * 62, [3] * 64])
    vectors = transformers.SiglipModel.from_pretrained(tmp_path).text_model(ids).pooler_output.detach()
    first, later, texts = ImageEncoder(str(tmp_path)), ImageEncoder(str(tmp_path)), ["a mug", "mug " * 100]
    assert first.embed(texts) == pytest.approx(torch.nn.functional.normalize(vectors).numpy(), abs=0.01)
    (tmp_path / "model.safetensors").unlink()
    assert later.embed(texts).tolist() == first.embed(texts).tolist()


def test_bfloat16_only_rounds_the_features(bfloat16_device, expected, tmp_path):
    assert ImageEncoder(str(tmp_path)).encode(IMAGE) == pytest.approx(expected, abs=0.02)


def test_an_image_that_was_seen_needs_no_model(expected, tmp_path):
    first, later = ImageEncoder(str(tmp_path)), ImageEncoder(str(tmp_path))
    features = first.encode(IMAGE).tolist()
    assert first.encode(IMAGE[::-1]).tolist() != features
    (tmp_path / "model.safetensors").unlink()
    assert later.encode(IMAGE).tolist() == features
