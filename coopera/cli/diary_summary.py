"""What `coopera humans import` says about a diary: what it kept, dropped and assumed."""

from __future__ import annotations

import shlex
from collections import Counter
from pathlib import Path
from typing import Any

from coopera.human.importing.diaries import ImportedDiaries, folders_for
from coopera.present.story import printable

_LISTED = 20
_DROPPED = {
    ("away", "place"): "Dropped as away, a guess from the place",
    ("away", "activity"): "Dropped as away, a guess from the activity",
    ("away", "flag"): "Dropped as away, by --away",
    ("asleep", "activity"): "Dropped as asleep",
}


def diary_facts(imported: ImportedDiaries, out: Path) -> dict[str, Any]:
    folders, skipped, causes = folders_for(list(imported.people), out), Counter[str](), Counter[Any]()
    for (absence, activity), hours in imported.dropped.items():
        skipped[activity] += hours
        causes[absence] += hours
    people = [
        {"person": name or None, "folder": str(folders[name]), "days": d.days} for name, d in imported.people.items()
    ]
    kept = Counter(activity for diary in imported.people.values() for day in diary.days for activity in day.values())
    return {
        "days": people[0]["days"] if len(people) == 1 else None,
        "people": people,
        "kept_hours": dict(kept.most_common()),
        "skipped_hours": skipped,
        "dropped": [{**vars(absence), "hours": hours} for absence, hours in causes.most_common()],
        "notes": imported.notes,
        "bad_rows": imported.bad_rows,
    }


def diary_message(facts: dict[str, Any], *, written: bool) -> str:
    people, bad_rows = facts["people"], facts["bad_rows"]
    lines = [_wrote(person, written) for person in people[:_LISTED]] + _more(people)
    lines.append(f"Kept, in hours: {_counted(list(facts['kept_hours'].items()))}")
    for cause, title in _DROPPED.items():
        if some := [(one["name"], one["hours"]) for one in facts["dropped"] if (one["reason"], one["by"]) == cause]:
            lines.append(f"{title}: {_counted(some)}")
    lines.append("If any of that is wrong, import again with --at-home or --away and the activity or the place.")
    lines += facts["notes"]
    lines += [f"Skipped {fault}" for fault in bad_rows[:_LISTED]] + _more(bad_rows)
    if written:
        command = ["coopera", "run", "--human", people[0]["folder"], "--days", str(len(people[0]["days"]))]
        lines.append(f"To run against {'one' if people[1:] else 'them'}: {shlex.join(command)}")
    return "\n".join(map(printable, lines))


def _wrote(person: dict[str, Any], written: bool) -> str:
    days, hours = len(person["days"]), sum(map(len, person["days"]))
    whose = f" of {person['person'][:40]}" if person["person"] else ""
    size = f"{days} day{'s' * (days != 1)}{whose}, with {hours} hour{'s' * (hours != 1)} awake at home"
    return f"{'Wrote' if written else 'Would write'} {size}, to {person['folder']}."


def _counted(counts: list[tuple[str, int]]) -> str:
    named = (f"{name[:40]}{'...' * (len(name) > 40)} ({count})" for name, count in counts[:_LISTED])
    return " ".join([f"{', '.join(named)}.", *_more(counts)])


def _more(all_of_them: list[Any]) -> list[str]:
    return [f"--json lists {len(all_of_them) - _LISTED} more."] * (len(all_of_them) > _LISTED)
