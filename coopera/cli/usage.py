"""Prints a table of the models' work: what a run used, or what the dry run expects."""

from __future__ import annotations

from typing import Any

from coopera.cli.tables import print_rows

_COUNTS = ("calls", "requests", "tokens_in", "tokens_out", "failures")


def print_usage(roles: dict[str, Any]) -> None:
    remarks = []
    for role, used in roles.items():
        ways = {"": used["scoring"], " images": used.get("scoring_of_images", used["scoring"])}
        poorer = [f"scored{what} by {way}" for what, way in ways.items() if way not in ("likelihoods", "next tokens")]
        if poorer and used["scoring"]:
            remarks.append(f"The {role} model {poorer[0]}, because its server gave no likelihoods.")
        if used["fallbacks"]:
            remarks.append(f"{used['fallbacks']} of the {role} model's scores were made in a worse way.")
    if roles:
        print()
        print_rows(_rows(roles), "\n".join(remarks))


def print_estimate(estimate: dict[str, Any]) -> None:
    remarks = [f"An estimate for {estimate['hours']} hours. No model was loaded or called."]
    if estimate["seconds"] is None:
        remarks.append("A model's speed is known after a run on this machine. --days 1 --hours 9-11 is enough.")
    else:
        remarks.append(f"In all, the run takes about {_duration(estimate['seconds'])} after its start-up.")
    for role, used in estimate["usage"].items():
        if ways := used.get("by_scoring"):
            remarks.append(
                f"The {role} server has not been asked yet, so its row is for the most costly way of scoring. "
                "`coopera doctor` with the same models finds out which way it uses."
            )
            remarks += [f"  {way}: {n['tokens_in']:,} tokens in, {n['tokens_out']:,} out" for way, n in ways.items()]
        elif role == "agent":
            remarks.append("The agent is taken to bring each thing in a request of its own, and not to think first.")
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
