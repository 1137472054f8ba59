import shutil

import numpy as np
import pytest
import torch

from coopera.models import loading
from coopera.models.base import MetaTrained
from coopera.models.host import HostedModel
from coopera.models.usage import Usage
from coopera.models.weights import find_weights


def local(folder, role="human"):
    """Open a model as a new run would."""
    return HostedModel(role, find_weights(str(folder)), Usage())


def toy_start(*questions):
    """Give each statement a feature of its own. Only the first two candidates are known beforehand."""
    statements, items = tuple(text for one in questions for text in one.statements), questions[0].candidates[:2]
    features, start = np.eye(len(statements)), np.zeros((len(statements), 2))
    return MetaTrained(repr(questions), statements, features, items, start, 8 * np.eye(2)[None], np.full(5, 0.4), 1.0)


@pytest.fixture
def unloaded(tiny_llama, tmp_path):
    """A copy of the toy model, since a process loads each folder only once."""
    return shutil.copytree(tiny_llama, tmp_path / "unloaded")


@pytest.fixture
def card(monkeypatch):
    """Run on the card. All other tests run on the CPU, since exact comparisons need float32."""
    if not torch.cuda.is_available():
        pytest.skip("torch finds no CUDA card.")
    monkeypatch.setenv("COOPERA_DEVICE", "cuda")


@pytest.fixture(params=["cpu", pytest.param("cuda", marks=pytest.mark.gpu)])
def bfloat16_device(request, monkeypatch):
    """Load models as on a GPU: on the card itself, and on the CPU in bfloat16 without the CPU's speed tricks."""
    if request.param == "cuda":
        request.getfixturevalue("card")
    else:
        monkeypatch.setattr(loading, "weight_dtype", lambda: torch.bfloat16)
        monkeypatch.setattr(loading, "speed_up", lambda model, bfloat16: None)
    return request.param
