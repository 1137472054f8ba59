"""The figures of one run that no table sets beside another policy's: the diagnostics, and the paper's scores."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from coopera.present.tables.columns import DIAGNOSTICS, PAPER_SCORES, measured
from coopera.present.tables.comparison import with_interval

NOT_FOR_RANKING = (
    "Compare policies by assist F1. The paper's F1 scores count only the candidates that a policy lists, "
    "and a policy that offers nothing has no unwanted offers."
)


def run_table(scores: Mapping[str, Any]) -> dict[str, Any]:
    """Take what `score_run` returns. Give `rows` of text with the header first, and a `remark`."""
    rows = [["Figure", "Mean"]]
    for key, column in measured(DIAGNOSTICS | PAPER_SCORES, [scores]).items():
        if key != "questions":  # a run has totals under this key, not a mean
            rows.append([column.title, with_interval(scores[key], column.digits)])
    if scores["human_f1"]:
        rows.append(["Human F1 covers", "{decided} of {candidates} candidates".format(**scores["ratings"])])
    return {"rows": rows, "remark": NOT_FOR_RANKING}
