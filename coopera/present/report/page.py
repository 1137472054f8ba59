"""Writes a report: one page that needs no server, beside its plots."""

from __future__ import annotations

import base64
import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from coopera.files import atomic_write, refuse_occupied, shared_folder_lock
from coopera.present.assets import asset
from coopera.present.plots import encoded
from coopera.present.report.content import Plot, describe_runs
from coopera.records.formats import HourRecord
from coopera.records.run_folder import RunFolder

_MARK = ".coopera-report"


def write_report(folders: Sequence[RunFolder], out: Path) -> Path:
    """Return the page. A report in its run's folder shows the frames there, and any other gets copies."""
    frames = dict[str, tuple[RunFolder, Path]]()

    def links(folder: RunFolder, record: HourRecord) -> list[str]:
        files = folder.frame_files(record)
        if out.resolve().parent == folder.path.resolve():
            return [f"../{file.relative_to(folder.path).as_posix()}" for file in files if file.is_file()]
        found = []
        for file in files:
            if jpeg := folder.jpeg(file):  # named by content, since policies see the same frames
                found.append(f"frames/{hashlib.sha256(jpeg).hexdigest()[:20]}.jpg")
                frames[found[-1]] = folder, file
        return found

    claim(out, dry=True)
    content, plots = describe_runs(folders, links)
    claim(out)
    with shared_folder_lock(out):
        for name, (folder, file) in frames.items():
            if not (out / name).exists():
                atomic_write(out / name, folder.jpeg(file) or b"")
        return write_page(out, "report", content, plots)


def claim(out: Path, *, dry: bool = False) -> None:
    """Only an earlier report is written over."""
    if not (out / _MARK).exists():
        refuse_occupied(out, "It is not a report. Choose another --out.")
        if not dry and not out.is_symlink():
            out.mkdir(parents=True, exist_ok=True)
            (out / _MARK).touch()


def write_page(out: Path, script_name: str, content: dict[str, Any], plots: Sequence[Plot]) -> Path:
    for plot in plots:
        for ending in ("png", "pdf"):
            atomic_write(out / "plots" / f"{plot.name}.{ending}", encoded(plot.figure, ending))
    content = {**content, "plots": [{"name": plot.name, "title": plot.title} for plot in plots]}
    script = "".join(asset(f"{name}.js") for name in ("dom", "figures", script_name))
    page = asset("report.html").format(
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        style=asset("base.css") + asset("report.css"),
        content=json.dumps(content, separators=(",", ":")).replace("<", "\\u003c"),
    )
    atomic_write(out / "index.html", page)
    return out / "index.html"
