"""What the models did, or will do, as a table."""

from __future__ import annotations

from typing import Any

from coopera.cli.tables import print_rows

_COUNTS = ("calls", "requests", "tokens_in", "tokens_out", "failures")


def print_usage(roles: dict[str, Any]) -> None:
    remarks = []
    for role, used in roles.items():
        ways = {"": used["scoring"], " images": used.get("scoring_of_images", used["scoring"])}
        poorer = [f"scored{what} by {way}" for what, way in ways.items() if way not in ("likelihoods", "next tokens")]
        remarks += [f"The {role} model {poorer[0]}: its server gave no likelihoods."] if poorer else []
        if used["fallbacks"]:
            remarks.append(f"Scores of the {role} model that fell back further: {used['fallbacks']}.")
    if roles:
        print()
        print_rows(_rows(roles), "\n".join(remarks))


def print_estimate(estimate: dict[str, Any]) -> None:
    remarks = [f"An estimate for {estimate['hours']} hours. Nothing was loaded, called or written."]
    if estimate["seconds"] is None:
        remarks.append("A model's time is known once it has been run on this machine. --days 1 --hours 9-11 will do.")
    else:
        remarks.append(f"With the engine, the run takes about {_duration(estimate['seconds'])} after its start-up.")
    for role, used in estimate["usage"].items():
        if ways := used.get("by_scoring"):
            remarks.append(
                f"The {role} server has not been asked yet, so its row is for the dearest way of scoring. "
                "`coopera doctor` with the same models finds the way that it has."
            )
            remarks += [f"  {way}: {n['tokens_in']:,} tokens in, {n['tokens_out']:,} out" for way, n in ways.items()]
        elif used.get("scoring"):
            remarks.append(f"The {role} model scores by {used['scoring']}.")
    if estimate["usage"]:
        print_rows(_rows(estimate["usage"]), "\n".join(remarks))
    else:
        print("This run calls no model.", *remarks, sep="\n")


def _rows(roles: dict[str, Any]) -> list[list[str]]:
    served = any(used["requests"] for used in roles.values())
    counts = [name for name in _COUNTS if all(name in used for used in roles.values())]
    counts = [name for name in counts if served or name != "requests"]
    rows = [[role, *(f"{used[name]:,}" for name in counts), _duration(used["seconds"])] for role, used in roles.items()]
    return [["role", *(name.replace("_", " ") for name in counts), "time"], *rows]


def _duration(seconds: float | None) -> str:
    if seconds is None:
        return "-"
    if seconds < 120:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 7200 else f"{seconds / 3600:.1f} h"
