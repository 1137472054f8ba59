"""`coopera doctor`."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from coopera.cli.runs import EditionOption, JsonOption, ModelOption, option, print_json, read_settings
from coopera.errors import InputError

_MARKS = {"ok": "ok     ", "absent": "absent ", "broken": "BROKEN "}


def doctor(
    preset: Annotated[str | None, option("Check this set of models: cpu, gpu or paper.", "cpu")] = None,
    model: ModelOption = None,
    edition: EditionOption = None,
    config: Annotated[Path | None, option("A run's YAML file. Checks its models and servers.", metavar="FILE")] = None,
    as_json: JsonOption = False,
) -> None:
    """Check rendering, the furniture package, Habitat, the GPU, the models and their servers, and say what to fix."""
    from coopera.runner.doctor import diagnose

    flags = {name: value for name, value in (("preset", preset), ("edition", edition)) if value is not None}
    settings, findings = read_settings(config, flags, model or []), []
    for finding in diagnose(settings, try_models=bool(flags or model or config)):
        findings.append(finding)
        if not as_json:
            print(f"{_MARKS[finding.state]} {finding.name}: {finding.text}", flush=True)
    if as_json:
        print_json([asdict(finding) for finding in findings])
    if broken := [finding.name for finding in findings if finding.state == "broken"]:
        raise InputError(f"Fix these before a run: {', '.join(broken)}.")
