"""Learning curves: each policy's assist F1 day by day."""

from __future__ import annotations

import io
import warnings
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from coopera.present.comparison import label

FORMATS = ("png", "pdf", "svg")
# Okabe and Ito's colours, which stay apart for colour-blind readers. The markers keep them apart in grey.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_MARKERS = "osD^vPX<>*h"


def draw_curves(comparison: dict[str, Any], file_format: str) -> bytes:
    """A day has a band if enough humans lived it for an interval."""
    picture = io.BytesIO()
    with rc_context({"text.parse_math": False, "pdf.fonttype": 42}), warnings.catch_warnings(action="ignore"):
        figure = Figure(figsize=(7.5, 4), layout="constrained")
        axes, lines = figure.subplots(), list[Any]()
        for policy, colour, marker in zip(comparison["policies"], cycle(_COLOURS), cycle(_MARKERS)):
            days, scores = [day["day"] for day in policy["days"]], [day["assist_f1"] or {} for day in policy["days"]]
            mean, low, high = (np.array([s.get(end) for s in scores], float) for end in ("mean", "low", "high"))
            lines += axes.plot(days, mean, color=colour, marker=marker, lw=1.4 if lines else 2.6, clip_on=False)
            axes.fill_between(days, low, high, color=colour, alpha=0.12, lw=0)
        axes.set(xlabel="Day", ylabel="Assist F1", ylim=(0, None))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", alpha=0.25)
        figure.legend(lines, list(map(label, comparison["policies"])), loc="outside right center", frameon=False)
        figure.savefig(picture, format=file_format, dpi=130)
    return picture.getvalue()
