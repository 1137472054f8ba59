"""The HTML, CSS and JavaScript of the pages."""

from __future__ import annotations

from pathlib import Path

FOLDER = Path(__file__).with_name("pages")


def asset(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")
