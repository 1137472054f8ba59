"""Stand-ins for the models. Every answer is a hash of the question, so runs repeat."""

import functools
import re

import cv2
import numpy as np

from coopera.models.base import GeneratedLine, Picture
from coopera.seeds import derive_seed

VERBS = ("sort", "dust", "admire", "arrange", "count", "study", "enjoy", "mend")
NOUNS = ("things", "shelves", "notes", "corners", "treasures", "ideas", "lists", "odds and ends")
PLANS = (
    "read a book",
    "have a cup of tea",
    "take a nap",
    "eat some fruit",
    "write a letter",
    "make a sandwich",
    "make a list",
    "sit quietly",
    "take a break",
    "read poetry",
    "have a snack",
    "make toast",
    "plan the week",
    "meditate",
    "relax on the sofa",
)


def _key(prompt):
    return tuple(int(part.pixels.sum()) if isinstance(part, Picture) else part for part in prompt)


class HashModel:
    def generate(self, prompt, stems, *, max_tokens, temperature, seed):
        numbers = [derive_seed(_key(prompt), stem, temperature and (seed, index)) for index, stem in enumerate(stems)]
        return [
            GeneratedLine(
                PLANS[n % len(PLANS)] if stem.endswith(" will") else f"{VERBS[n % 8]} the {NOUNS[n // 8 % 8]}", True
            )
            for n, stem in zip(numbers, stems, strict=True)
        ]

    def score(self, prompt, stems, options):
        rows = [[-derive_seed(stem, option) % 1000 / 100 - 10 for option in options] for stem in stems]
        return np.array(rows).reshape(len(stems), len(options))


class ScriptedModel(HashModel):
    """Gives these replies in turn, then repeats the last."""

    def __init__(self, *replies):
        self.replies = [
            reply if isinstance(reply, GeneratedLine) else GeneratedLine(reply, complete=True) for reply in replies
        ]

    def generate(self, prompt, stems, **options):
        return [self.replies.pop(0) if len(self.replies) > 1 else self.replies[0] for _ in stems]


class TeachableModel(HashModel):
    """Keeps what it is taught, and scores those endings highest."""

    def __init__(self):
        self.taught = set()

    def score(self, prompt, stems, options):
        return super().score(prompt, stems, options) + [100 * (option in self.taught) for option in options]

    def finetune(self, examples, tuning, seed):
        self.taught |= {ending for example in examples for _, ending in example}
        return [0.0]

    def save(self, folder):
        (folder / "taught").write_text("|".join(sorted(self.taught)))

    def load(self, folder):
        self.taught = set((folder / "taught").read_text().split("|"))


@functools.cache
def _bag_of_words(text):
    return np.bincount([derive_seed(word) % 512 for word in re.findall(r"\w+", text.lower()) or [""]], minlength=512)


class HashEmbedder:
    """Texts are as near as the words that they share."""

    def embed(self, texts):
        vectors = np.array([_bag_of_words(text) for text in texts]).reshape(len(texts), 512)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


class ColourEncoder:
    """An image's features are its mean colour."""

    def __init__(self, name):
        self.pinned = name

    def encode(self, image):
        colour = image[::32, ::32].mean(axis=(0, 1)) + 1
        return colour / np.linalg.norm(colour)


class PixelEncoder(ColourEncoder):
    """As many features as perception takes: the pixels of a thumbnail, and for a text a random direction."""

    def embed(self, texts):
        return np.array([np.random.default_rng(derive_seed(text)).normal(size=768) for text in texts]) / 768**0.5

    def encode(self, image):
        pixels = cv2.resize(image, (16, 16), interpolation=cv2.INTER_AREA).ravel() - 127.5
        return pixels / np.linalg.norm(pixels)


def save_tiny_llama(folder):
    """Write a real transformers model with random weights and one token a byte."""
    import tokenizers
    import torch
    import transformers

    alphabet = sorted(tokenizers.pre_tokenizers.ByteLevel.alphabet())
    tokenizer = tokenizers.Tokenizer(tokenizers.models.BPE({c: n for n, c in enumerate(alphabet)}, []))
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = tokenizers.decoders.ByteLevel()
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, eos_token="<|end|>").save_pretrained(folder)
    torch.manual_seed(0)
    config = transformers.LlamaConfig(
        vocab_size=257,
        hidden_size=32,
        intermediate_size=64,
        num_hidden_layers=2,
        num_attention_heads=4,
        num_key_value_heads=2,
        initializer_range=0.15,
    )
    transformers.LlamaForCausalLM(config).save_pretrained(folder)


def save_wide_llama(folder, texts):
    """Write one with a token for each word of the texts, and with room to tell some hundreds of sentences apart."""
    import tokenizers
    import torch
    import transformers

    words = dict.fromkeys(["<|end|>", *re.findall(r"\w+|[^\w\s]+", " ".join(texts))])
    tokenizer = tokenizers.Tokenizer(tokenizers.models.WordLevel({w: n for n, w in enumerate(words)}, "<|end|>"))
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.Whitespace()
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, eos_token="<|end|>").save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 512, "intermediate_size": 64, "num_hidden_layers": 1, "num_attention_heads": 4}
    config = transformers.LlamaConfig(vocab_size=len(words), **sizes)
    transformers.LlamaForCausalLM(config).save_pretrained(folder)
