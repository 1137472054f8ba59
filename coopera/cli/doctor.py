"""`coopera doctor`."""

from __future__ import annotations

from dataclasses import asdict

from coopera.cli.runs import JsonOption, print_json
from coopera.errors import InputError

_MARKS = {"ok": "ok     ", "absent": "absent ", "broken": "BROKEN "}


def doctor(as_json: JsonOption = False) -> None:
    """Check GL, the furniture package, Habitat, the GPU and the models, and name the fix for each."""
    from coopera.runner.doctor import diagnose

    findings = []
    for finding in diagnose():
        findings.append(finding)
        if not as_json:
            print(f"{_MARKS[finding.state]} {finding.name}: {finding.text}", flush=True)
    if as_json:
        print_json([asdict(finding) for finding in findings])
    if broken := [finding.name for finding in findings if finding.state == "broken"]:
        raise InputError(f"Fix these before a run: {', '.join(broken)}.")
