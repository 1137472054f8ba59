"""The words that a video shows beside the picture, and their colours."""

from __future__ import annotations

from dataclasses import dataclass

from coopera.clock import weekday
from coopera.present.story import VERDICTS, outcomes
from coopera.present.video.commentary import Status
from coopera.records.formats import HourRecord
from coopera.records.run_folder import RunFolder

TEXT, FAINT, PERSON, FETCH = "#ffffff", "#b4bdc7", "#ffb454", "#6cc0f7"
GOOD, MIDDLING, BAD = "#6fdc8c", "#f5d76e", "#ff8a80"
LARGE, MEDIUM, SMALL = 19, 17, 14
_OPEN, _TICK, _CROSS = ("○", FAINT), ("✓", GOOD), ("✗", BAD)
_OFFER_MARKS = {"needed": _TICK, "approved": ("✗", MIDDLING), "unwanted": _CROSS, "failed": _CROSS}
_NEED_MARKS = {"open": _OPEN, "met": _TICK, "late": ("!", BAD), "fetched": _CROSS, "missed": _CROSS}
_MOST_OFFERS, _LONGEST_TEXT = 5, 300


@dataclass(frozen=True)
class Paragraph:
    text: str
    size: int = MEDIUM
    colour: str = TEXT
    is_bold: bool = False
    mark: tuple[str, str] | None = None
    """A sign that stands before the text, and its colour. With an empty sign, the text is only indented."""
    gap: int = 0
    """The pixels to leave free above it."""


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(round(seconds, 1)), 60)
    return f"{minutes}:{rest:02}"


def bounded(text: str) -> str:
    """Shorten a text that no picture could hold. A policy may write any amount."""
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"


def about_the_person(folder: RunFolder, record: HourRecord) -> list[Paragraph]:
    """Say when it is, what the person intends, and what Fetch is not told about them."""
    name = folder.cast.human(record.human_id).profile.name
    paragraphs = [
        Paragraph(f"Day {record.day} · {weekday(record.human_day)} · {record.hour}:00", SMALL, FAINT),
        Paragraph(name, LARGE, PERSON, is_bold=True, gap=4),
        Paragraph(f"intends to {record.intention}"),
    ]
    untold = ["Fetch is not told who it sees."] if folder.manifest.settings.household == "unnamed" else []
    if (drift := folder.cast.drifts.get(record.human_id)) and record.human_day >= drift.day:
        swaps = ", ".join(f"{new} for {old}" for old, new in drift.swaps.items())
        pastime = f"{name} takes up {drift.pastime.activity}, {drift.reason}."
        untold.append(f"From day {drift.day}: {swaps}. {pastime} Fetch is not told.")
    return paragraphs + [Paragraph(text, SMALL, FAINT, gap=6) for text in untold]


def about_the_needs(record: HourRecord, name: str, status: Status) -> list[Paragraph]:
    """Say how each need stands."""
    paragraphs = []
    for need in status.needs:
        paragraphs.append(Paragraph(need.name, mark=_NEED_MARKS[need.state], gap=2))
        if need.state not in ("open", "met"):
            by_the_person = f"put away by {name}" if record.hint else f"fetched by {name}"
            state = by_the_person if need.state == "fetched" else need.state
            paragraphs.append(_detail(f"{state}: {need.miss}" if need.miss else state))
    return paragraphs or [Paragraph("nothing", colour=FAINT)]


def about_fetch(folder: RunFolder, record: HourRecord, status: Status) -> list[Paragraph]:
    """Say what Fetch infers and what it offers, once it has. Each verdict appears with its delivery."""
    if not status.decided:
        return []
    guess, caveat = record.notes.summary or "(this policy does not say)", folder.manifest.settings.caveat
    paragraphs = [
        Paragraph(f"Fetch infers ({caveat})" if caveat else "Fetch infers", SMALL, FETCH),
        Paragraph(guess, colour=TEXT if record.notes.summary else FAINT),
    ]
    offers = list[Paragraph]()
    for offer in outcomes(record)[:_MOST_OFFERS]:
        if status.closing or record.candidates[offer.index].item in status.delivered:
            offers.append(Paragraph(offer.name, mark=_OFFER_MARKS[offer.verdict], gap=2))
            if offer.verdict != "needed":
                offers.append(_detail(VERDICTS[offer.verdict]))
        elif record.timeline is None:  # Otherwise the policy may not have decided on it yet.
            offers.append(Paragraph(offer.name, mark=_OPEN, gap=2))
    if not offers and (status.closing or record.timeline is None):
        offers = [Paragraph("nothing", colour=FAINT)]
    return [*paragraphs, Paragraph("Fetch offers", SMALL, FETCH, gap=8), *offers] if offers else paragraphs


def _detail(text: str) -> Paragraph:
    return Paragraph(text, SMALL - 1, FAINT, mark=("", FAINT))
