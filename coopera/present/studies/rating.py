"""The rating page's routes. Nothing that they send tells the policy, its choices or the judge's verdicts."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from fastapi import APIRouter, HTTPException, Response
from pydantic import StrictBool

from coopera.errors import InputError
from coopera.human.profile import PLAYER
from coopera.present.story import errand, when
from coopera.present.studies.names import Undo, Visit, name_routes
from coopera.records.rating_study import Screen, Study
from coopera.records.ratings import Answers


class _Reply(Visit):
    code: str
    yes: StrictBool


def rating_routes(study: Study) -> APIRouter:
    answers, folder = Answers(study.folder.path), study.folder
    answers.read()  # a damaged file is named before anyone begins
    routes, screens_of = name_routes(lambda rater: len(answers.of(rater))), lru_cache(64)(study.screens)
    records = {(screen.record.day, screen.record.hour): screen.record for screen in screens_of("")}
    codes = {screen.code(question): question for screen in study.every_screen() for question in screen.questions}

    def view(rater: str, shown: Screen | None = None) -> dict[str, Any]:
        version, sheet, screens = answers.version(rater), answers.of(rater), screens_of(rater)
        shown = shown or next((s for s in screens if not all(question in sheet for question in s.questions)), None)
        asked = [question in sheet for screen in screens for question in screen.questions]
        state = {"rater": rater, "version": version, "answered": sum(asked), "total": len(asked), "screen": None}
        if shown is None:
            return state
        record, profile = shown.record, folder.cast.human(shown.record.human_id).profile
        questions = [
            {"code": shown.code(q), "text": errand(q.item, q.target), "yes": sheet.get(q)} for q in shown.questions
        ]
        frames = [number for number, file in enumerate(folder.frame_files(record)) if folder.jpeg(file)]
        screen = {
            "number": screens.index(shown),
            "name": "the player" if profile == PLAYER.profile else profile.name,
            "persona": profile.introduction(),
            "when": when(record.human_day, record.hour),
            "intention": record.intention,
            "frames": [f"frames/{record.day}/{record.hour}/{number}" for number in frames],
            "questions": questions,
        }
        return {**state, "screen": screen}

    @routes.post("/api/next")
    def next_screen(visit: Visit) -> dict[str, Any]:
        return view(visit.name)

    @routes.post("/api/answer")
    def answer(reply: _Reply) -> dict[str, Any]:
        if reply.code not in codes:
            raise InputError("This question is not one of this run. Reload the page.")
        answers.add({reply.name: {codes[reply.code]: reply.yes}})
        return view(reply.name)

    @routes.post("/api/undo")
    def undo(request: Undo) -> dict[str, Any]:
        screens = {question: screen for screen in screens_of(request.name) for question in screen.questions}
        if (undone := answers.undo(request.name, screens, request.version)) is None:
            return view(request.name)
        screen = screens[undone[0]]
        return {**view(request.name, screen), "undone": screen.code(undone[0])}

    @routes.get("/frames/{day}/{hour}/{number}")
    def frame(day: int, hour: int, number: int) -> Response:
        files = folder.frame_files(records[day, hour]) if (day, hour) in records else []
        if not 0 <= number < len(files) or not (jpeg := folder.jpeg(files[number])):
            raise HTTPException(404)
        return Response(jpeg, media_type="image/jpeg")

    return routes
