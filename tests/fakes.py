"""Stand-ins for the models. Every answer is a hash of the question, so runs repeat."""

import numpy as np

from coopera.models.base import Picture, Reply
from coopera.seeds import derive_seed

VERBS = ("sort", "dust", "admire", "arrange", "count", "study", "enjoy", "mend")
NOUNS = ("things", "shelves", "notes", "corners", "treasures", "ideas", "lists", "odds and ends")


def _key(prompt):
    return tuple(int(part.pixels.sum()) if isinstance(part, Picture) else part for part in prompt)


class HashModel:
    def generate(self, prompt, stems, *, max_tokens, temperature, seed):
        numbers = [derive_seed(_key(prompt), stem, seed, index) for index, stem in enumerate(stems)]
        return [Reply(f"{VERBS[n % 8]} the {NOUNS[n // 8 % 8]}", complete=True) for n in numbers]

    def score(self, prompt, stems, options):
        rows = [[-derive_seed(stem, option) % 1000 / 100 - 10 for option in options] for stem in stems]
        return np.array(rows).reshape(len(stems), len(options))


class ScriptedModel(HashModel):
    """Gives these replies in turn, then repeats the last."""

    def __init__(self, *replies):
        self.replies = [reply if isinstance(reply, Reply) else Reply(reply, complete=True) for reply in replies]

    def generate(self, prompt, stems, **options):
        return [self.replies.pop(0) if len(self.replies) > 1 else self.replies[0] for _ in stems]


class HashEmbedder:
    def embed(self, texts):
        vectors = np.array([np.random.default_rng(derive_seed(text)).normal(size=32) for text in texts])
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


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
