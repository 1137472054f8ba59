"""The words that a video shows, and their colours."""

from __future__ import annotations

from coopera.present.story import VERDICTS, answer_text, outcomes, question_text, wants
from coopera.present.video.edit import VideoFrame
from coopera.records.formats import HourRecord
from coopera.records.run_folder import RunFolder

TEXT, FAINT, HUMAN, FETCH = "#ffffff", "#9aa5b1", "#f2a33c", "#63b9f2"
_VERDICT_COLOURS = {"needed": "#6fdc8c", "approved": "#f5d76e", "unwanted": "#ff8a80", "failed": "#ff8a80"}
_MOST_OFFERS = 5

Line = list[tuple[str, str]]
"""The phrases of one line, each with its colour."""


def caption_rows(folder: RunFolder, record: HourRecord, frame: VideoFrame) -> list[tuple[str, str, Line]]:
    """Return the four rows under the picture, each as its label, the label's colour and its phrases.

    A row stays empty until what it reports has happened. The offer that Fetch is carrying out is highlighted.
    """
    name = folder.cast.human(record.human_id).profile.name
    intention = [(record.intention, TEXT), (f"needs {wants(record) or 'nothing'}", FAINT)]
    inferred, offered, verdicts = Line(), Line(), Line()
    offers = outcomes(record)[:_MOST_OFFERS]
    if frame.decided:
        guess, caveat = record.notes.summary or "(this policy does not say)", folder.manifest.settings.caveat
        inferred = [(f"({caveat}) {guess}" if caveat else guess, TEXT)]
        under_way = None if frame.judged else frame.scene.candidate
        offered = [(offer.name, FETCH if offer.index == under_way else TEXT) for offer in offers] or [("nothing", TEXT)]
    if frame.judged:
        for offer in offers:
            item = offer.name.partition(" to the ")[0]
            verdicts.append((f"{item}: {VERDICTS[offer.verdict]}", _VERDICT_COLOURS[offer.verdict]))
    return [
        (f"{name} intends", HUMAN, intention),
        ("Fetch infers", FETCH, inferred),
        ("Fetch offers", FETCH, offered),
        ("Verdict", HUMAN, verdicts),
    ]


def banner_lines(folder: RunFolder, record: HourRecord, *, decided: bool) -> list[Line]:
    """Return the lines that tell the viewer what Fetch is not told and, once it has decided, what it asked."""
    name, lines = folder.cast.human(record.human_id).profile.name, list[Line]()
    if folder.manifest.settings.household == "unnamed":
        lines.append([(f"This is {name}.", HUMAN), ("Fetch is not told who it sees.", FAINT)])
    if (drift := folder.cast.drifts.get(record.human_id)) and record.human_day >= drift.day:
        swaps = ", ".join(f"{new} for {old}" for old, new in drift.swaps.items())
        lines.append([(f"From day {drift.day}", HUMAN), (f"{swaps}.", TEXT), ("Fetch is not told.", FAINT)])
        lines.append([(f"{name} takes up", HUMAN), (f"{drift.pastime.activity}, {drift.reason}.", TEXT)])
    if decided:
        for asked in record.questions:
            reaction = f"{'minds' if asked.minded else 'does not mind'}, costs {asked.cost:g}"
            exchange = [(question_text(asked), TEXT), (name, HUMAN), (answer_text(asked), TEXT), (reaction, FAINT)]
            lines.append([("Fetch asks", FETCH), *exchange])
    return lines
