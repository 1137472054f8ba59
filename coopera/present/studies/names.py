"""How a person gives their name to a page, and learns that it is in use."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter

from coopera.files.reading import Schema
from coopera.records.ratings import rater_name


class Visit(Schema):
    """A request that says who sends it."""

    rater: str

    @property
    def name(self) -> str:
        return rater_name(self.rater)


class Undo(Visit):
    version: int | None = None
    """That of the view on which Undo was pressed."""


def name_routes(stored: Callable[[str], int]) -> APIRouter:
    """Begin a page's routes with `/api/name`. `stored` counts the answers that are kept under a name."""
    routes, arrived = APIRouter(), set[str]()  # someone who has only just begun has no answers yet

    @routes.post("/api/name")
    def claim(visit: Visit) -> dict[str, Any]:
        answers, known = stored(visit.name), visit.name in arrived
        arrived.add(visit.name)
        return {"rater": visit.name, "in_use": known or answers > 0, "answers": answers}

    return routes
