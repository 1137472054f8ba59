"""The rating page's routes. Nothing that they send tells the policy, its choices or the judge's verdicts."""

from __future__ import annotations

import threading
from functools import lru_cache
from typing import Any

from fastapi import APIRouter, HTTPException, Response
from pydantic import StrictBool

from coopera.errors import InputError
from coopera.files import Schema
from coopera.present.story import errand, when
from coopera.records.rating_study import Screen, Study
from coopera.records.ratings import Answers, rater_name


class _Visit(Schema):
    rater: str


class _Reply(_Visit):
    code: str
    yes: StrictBool


def rating_routes(study: Study) -> APIRouter:
    routes, answers, folder, one_at_a_time = APIRouter(), Answers(study.folder.path), study.folder, threading.Lock()
    answers.read()  # a damaged file is named before anyone begins
    screens_of = lru_cache(64)(study.screens)
    records = {(screen.record.day, screen.record.hour): screen.record for screen in screens_of("")}
    codes = {screen.code(question): question for screen in study.every_screen() for question in screen.questions}

    def view(rater: str, shown: Screen | None = None) -> dict[str, Any]:
        sheet, screens = answers.read().get(rater, {}), screens_of(rater)
        shown = shown or next((s for s in screens if not all(question in sheet for question in s.questions)), None)
        asked = [question in sheet for screen in screens for question in screen.questions]
        state = {"rater": rater, "answered": sum(asked), "total": len(asked), "screen": None}
        if shown is None:
            return state
        record, profile = shown.record, folder.cast.human(shown.record.human_id).profile
        questions = [
            {"code": shown.code(q), "text": errand(q.item, q.target), "yes": sheet.get(q)} for q in shown.questions
        ]
        screen = {
            "number": screens.index(shown),
            "name": profile.name,
            "persona": profile.introduction(),
            "when": when(record.human_day, record.hour),
            "intention": record.intention,
            "frames": [f"frames/{record.day}/{record.hour}/{n}" for n in range(len(folder.frame_files(record)))],
            "questions": questions,
        }
        return {**state, "screen": screen}

    @routes.post("/api/next")
    def next_screen(scheduled: _Visit) -> dict[str, Any]:
        with one_at_a_time:
            return view(rater_name(scheduled.rater))

    @routes.post("/api/answer")
    def answer(reply: _Reply) -> dict[str, Any]:
        if reply.code not in codes:
            raise InputError("This question is not one of this run. Reload the page.")
        with one_at_a_time:
            answers.add({(rater := rater_name(reply.rater)): {codes[reply.code]: reply.yes}})
            return view(rater)

    @routes.post("/api/undo")
    def undo(scheduled: _Visit) -> dict[str, Any]:
        with one_at_a_time:
            rater = rater_name(scheduled.rater)
            homes = {question: screen for screen in screens_of(rater) for question in screen.questions}
            latest = next((q for q in reversed(answers.read().get(rater, {})) if q in homes), None)
            if latest is None:
                return view(rater)
            answers.add({rater: {latest: None}})
            return {**view(rater, homes[latest]), "undone": homes[latest].code(latest)}

    @routes.get("/frames/{day}/{hour}/{number}")
    def frame(day: int, hour: int, number: int) -> Response:
        files = folder.frame_files(records[day, hour]) if (day, hour) in records else []
        if not 0 <= number < len(files) or not (jpeg := folder.jpeg(files[number])):
            raise HTTPException(404)
        return Response(jpeg, media_type="image/jpeg")

    return routes
