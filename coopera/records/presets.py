"""The presets. They differ in models and numbers only."""

from __future__ import annotations

from typing import Any

_EMBEDDER = "hf/sentence-transformers/all-MiniLM-L6-v2"


def _models(human: str, vision: str, classifier: str, agent: str = "") -> dict[str, str]:
    named = {"human": human, "judge": human, "vision": vision, "classifier": classifier, "listener": human}
    named["agent"] = agent or human
    return {role: f"hf/{name}" for role, name in named.items()} | {"embedder": _EMBEDDER}


PRESETS = {
    "cpu": _models(
        *(f"HuggingFaceTB/{name}-Instruct" for name in ("SmolLM2-360M", "SmolVLM-500M", "SmolLM2-135M", "SmolLM2-1.7B"))
    ),
    "gpu": _models("Qwen/Qwen3-4B-Instruct-2507", "Qwen/Qwen3-VL-4B-Instruct", "Qwen/Qwen3-1.7B"),
    "paper": _models(
        "meta-llama/Llama-3.1-8B-Instruct",
        "meta-llama/Llama-3.2-11B-Vision-Instruct",
        "mistralai/Mistral-7B-Instruct-v0.2",
    ),
}
CARDS = {"cpu": 0, "gpu": 1, "paper": 3}
"""How many GPUs of 24 GB a preset's models are meant for."""
TUNINGS: dict[str, dict[str, Any]] = {
    "cpu": {},
    "gpu": {"learning_rate": 2e-4, "epochs": 2, "replay": 52, "checkpointing": True},
    "paper": {"dropout": 0.2, "learning_rate": 1e-5, "epochs": 5, "batch": 4, "from_base": True, "checkpointing": True},
}
"""How the attention is tuned, in the proposer or in the classifier."""
CLASSIFIER_MODULES = {"cpu": "output", "gpu": "output", "paper": "attention"}
OUTPUT_TUNING = {"modules": "output", "replay": 260}
