"""Writes a report: a page that needs no server, in a folder with its plots and frames, or as one file."""

from __future__ import annotations

import base64
import contextlib
import hashlib
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from coopera.errors import InputError
from coopera.files.writing import atomic_write, refuse_occupied, shared_folder_lock
from coopera.present.assets import asset, data_url
from coopera.present.report.plots import Plot, encoded
from coopera.seeds import digest

if TYPE_CHECKING:
    from coopera.records.run_folder import RunFolder

_MARK, _PAGE_MARK = ".coopera-report", b"<title>COOPERA report</title>"
_PLOTS = ("across-days", "within-day", "traits", "profiles", "gains", "privileged", "other-conditions", "no-frames")
"""The names of every plot that a report can have. Any other file in `plots/` is the user's, and is left alone."""


def write_report(
    folders: Sequence[RunFolder], out: Path, days: range | None = None, *, apart: bool = True, linked: bool = False
) -> Path:
    """Write a report and return its page. An `out` that ends in .html becomes one file, and any other a folder.

    `apart` is that of `compare_runs`. With `linked`, the frames are hard links to the runs' own, and take no space.
    """
    from coopera.present.report.content import describe_runs
    from coopera.present.report.frames import ReportFrames
    from coopera.records.finding import ReadOnce

    frames, is_one_file = ReportFrames(), out.suffix.lower() == ".html" and not out.is_dir()
    if is_one_file:
        _refuse_other_file(out)
    else:
        refuse_other_folder(out)
    content, plots = describe_runs([ReadOnce(folder.path) for folder in folders], frames.link, days, apart=apart)
    if is_one_file:
        shown = [{"title": plot.title, "image": data_url(encoded(plot.draw(), "png"), "png")} for plot in plots]
        atomic_write(out, _page("report", {**content, "plots": shown, "frames": frames.embedded()}))
        return out
    with report_folder(out):
        frames.write(out, linked=linked)
        page = write_page(out, "report", content, plots)
        frames.remove_others(out)
    return page


def refuse_other_folder(out: Path) -> None:
    """Refuse a folder that holds anything but an earlier report."""
    if not (out / _MARK).exists():
        refuse_occupied(out, "It is not a report. Choose another --out.")


@contextlib.contextmanager
def report_folder(out: Path) -> Iterator[None]:
    """Mark a folder as a report's, and lock it while the report is written."""
    refuse_other_folder(out)
    if not out.is_symlink():  # The lock refuses a link.
        out.mkdir(parents=True, exist_ok=True)
        (out / _MARK).touch()
    with shared_folder_lock(out):
        yield


def write_page(out: Path, script_name: str, content: dict[str, Any], plots: Sequence[Plot]) -> Path:
    """Write `index.html` and the plots' files, and remove the plots that only an earlier report had.

    The folder's mark lists the plots' stamps, so that a plot which has not changed is not drawn again.
    """
    earlier, stamps, shown = (out / _MARK).read_bytes().split(), [], []
    for plot in plots:
        png, pdf = files = [out / "plots" / f"{plot.name}.{ending}" for ending in ("png", "pdf")]
        if _stamp(plot, files) not in earlier:
            figure = plot.draw()
            atomic_write(png, encoded(figure, "png"))
            atomic_write(pdf, encoded(figure, "pdf"))
        stamps.append(_stamp(plot, files))
        shown.append({"name": plot.name, "title": plot.title, "image": data_url(png.read_bytes(), "png")})
    atomic_write(out / _MARK, b"\n".join(stamps))
    atomic_write(out / "index.html", _page(script_name, {**content, "plots": shown}))
    for name in set(_PLOTS) - {plot.name for plot in plots}:
        for ending in ("png", "pdf"):
            (out / "plots" / f"{name}.{ending}").unlink(missing_ok=True)
    return out / "index.html"


def _stamp(plot: Plot, files: Sequence[Path]) -> bytes:
    """Hash a plot together with its files, so that one which is missing or has been edited is drawn again."""
    hashes = [hashlib.sha256(file.read_bytes()).hexdigest() for file in files if file.is_file()]
    return digest(plot.fingerprint(), hashes).encode()


def _page(script_name: str, content: dict[str, Any]) -> str:
    parts = ["timeline"] if content.get("plans") else []
    script = "".join(asset(f"{name}.js") for name in ("dom", "figures", *parts, script_name))
    return asset("report.html").format(
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        style="".join(asset(f"{name}.css") for name in ("base", "report", *parts)),
        content=json.dumps(content, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _refuse_other_file(out: Path) -> None:
    if not out.exists():
        refuse_occupied(out)
        return
    with out.open("rb") as file:
        if _PAGE_MARK not in file.read(1000):
            raise InputError(f"{out} already exists. It is not a report. Choose another --out.")
