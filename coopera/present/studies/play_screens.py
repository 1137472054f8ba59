"""The screens of a played hour. Each says what it shows, and how the player's input changes the stored state."""

from __future__ import annotations

from collections import Counter
from typing import Any, Literal, Protocol

from pydantic import Field, StrictBool

from coopera.clock import LAST_HOUR
from coopera.env.judges import Outcome
from coopera.errors import InputError
from coopera.files.reading import Schema
from coopera.human.planning.menu import USE, Menu, Pick
from coopera.present.story import answer_text, errand, printable, question_text, thing_name
from coopera.present.studies.play_story import HomeMap, account, not_counted, uncounted_needs, whereabouts
from coopera.records.formats import QuestionRecord
from coopera.records.play_state import PlayState

View = dict[str, Any]


class Draft(Schema):
    """What the player has done on a screen that they have not finished."""

    turn: str
    intention: str = Field("", max_length=200)
    picks: tuple[Pick, ...] = ()
    verdicts: dict[int, StrictBool] = Field(default_factory=dict)
    """What one click says, by the candidate's index."""
    undo: int | None = None
    """The number of the click to take back, from 1. Only the latest can be."""


class PlayerInput(Schema):
    """What finishes a screen."""

    turn: str
    action: Literal["answer", "skip", "end day", "back", "stop"]
    intention: str = Field("", max_length=200)
    picks: tuple[Pick, ...] = ()
    verdicts: tuple[StrictBool, ...] = ()
    minded: StrictBool | None = None


class Screen(Protocol):
    ask: View
    """What stays the same while the screen is shown."""

    def so_far(self, state: PlayState) -> View: ...

    def drafted(self, state: PlayState, draft: Draft) -> PlayState: ...

    def finished(self, state: PlayState, reply: PlayerInput) -> PlayState: ...


class Intend:
    def __init__(self, about: str) -> None:
        self.ask: View = {"kind": "intend", "about": about}

    def so_far(self, state: PlayState) -> View:
        return {"intention": state.typed}

    def drafted(self, state: PlayState, draft: Draft) -> PlayState:
        return state.changed(typed=draft.intention)

    def finished(self, state: PlayState, reply: PlayerInput) -> PlayState:
        if reply.action != "answer":
            return state.changed(skipped=(state.at[0], LAST_HOUR) if reply.action == "end day" else state.at)
        if not (intention := " ".join(printable(reply.intention).split())):
            raise InputError("Type what you intend to do, or skip the hour.")
        picks = state.picks if intention == state.intention else ()
        return state.changed(stage="choose", typed=intention, intention=intention, picks=picks)


class Choose:
    def __init__(self, intention: str, menu: Menu, home_map: HomeMap) -> None:
        self._menu, self._map, items = menu, home_map, [*menu.objects, *menu.other_objects]
        self.ask: View = {
            "kind": "choose",
            "intention": intention,
            **{key: getattr(menu, key) for key in ("moves", "count", "objects", "other_objects")},
            "pieces": [(piece.id, f"{piece.id} ({piece.room})") for piece in menu.pieces],
            "motions": {item: {p.id: menu.motions(item, p) for p in menu.pieces} for item in items if not menu.moves},
            "where": {item: whereabouts(menu, item) for item in items},
            "not_first": [item for item in items if next(menu.places(item), None) is None],
        }

    def so_far(self, state: PlayState) -> View:
        menu, picks = self._menu, self._menu.settled(state.picks)
        rows = [
            {
                **vars(pick),
                "places": [piece.id for piece in menu.places(pick.item, picks[:place])],
                "motions": [] if menu.moves else [USE, *menu.motions(pick.item, menu.home.pieces[pick.piece])],
                "note": not_counted(menu.task(pick)) if place and not needed else "",
            }
            for place, (pick, needed) in enumerate(zip(picks, menu.needs(picks), strict=True))
        ]
        return {"picks": rows, "map": self._map.of_plan(menu.layout, list(map(menu.task, picks)))}

    def drafted(self, state: PlayState, draft: Draft) -> PlayState:
        return state.changed(picks=self._menu.settled(draft.picks))

    def finished(self, state: PlayState, reply: PlayerInput) -> PlayState:
        if reply.action != "answer":
            return state.changed(stage="intend")
        return state.changed(stage="judge", picks=reply.picks, tasks=self._menu.tasks(reply.picks))


class Asked:
    """The plan is fixed, so it gives the answer. What is left to the player is whether they mind being asked."""

    def __init__(self, asked: QuestionRecord, place: int) -> None:
        self.key = f"{place}: {question_text(asked)}"
        self.ask: View = {"kind": "asked", "question": question_text(asked), "answer": answer_text(asked)}

    def so_far(self, state: PlayState) -> View:
        return {}

    def drafted(self, state: PlayState, draft: Draft) -> PlayState:
        return state

    def finished(self, state: PlayState, reply: PlayerInput) -> PlayState:
        if reply.minded is None:
            raise InputError("Say whether you mind being asked.")
        return state.changed(minded={**state.minded, self.key: reply.minded})


class Judge:
    def __init__(self, outcome: Outcome, menu: Menu, home_map: HomeMap, frames: list[str]) -> None:
        # A stored verdict names its candidate, since a policy that is not seeded may offer others after a restart.
        self._keys, candidates, met = list[str](), list[View](), Counter[str]()
        for c in outcome.candidates:
            text = errand(c.item or c.offer.item, c.target)
            met[text] += 1
            self._keys.append(f"{text} ({met[text]}, {'offered' if c.offer.accept else 'left'})")
            remark = "The robot named this again. " * (met[text] > 1) + account(menu, c)
            candidates.append({"text": text, "offered": c.offer.accept, "failure": c.failure, "remark": remark.strip()})
        self.ask: View = {
            "kind": "judge",
            "intention": outcome.plan.intention,
            "needs": ", ".join(thing_name(task.item, task.target) for task in outcome.tasks if task.needed),
            "not_counted": uncounted_needs(outcome.tasks),
            "brought": sum(c.predicate for c in outcome.candidates),
            "frames": frames,
            "candidates": candidates,
            "map": home_map.of_errands(outcome),
        }

    def verdicts(self, state: PlayState) -> list[bool | None]:
        given = {key: yes for click in state.verdicts for key, yes in click.items()}
        return [given.get(key) for key in self._keys]

    def so_far(self, state: PlayState) -> View:
        return {"verdicts": self.verdicts(state), "clicks": len(state.verdicts)}

    def drafted(self, state: PlayState, draft: Draft) -> PlayState:
        if draft.undo == len(state.verdicts):
            return state.changed(verdicts=state.verdicts[:-1])
        return self._with(state, draft.verdicts)

    def finished(self, state: PlayState, reply: PlayerInput) -> PlayState:
        if len(reply.verdicts) != len(self._keys):
            raise InputError(f"Give a verdict on each of the {len(self._keys)} candidates.")
        return self._with(state, dict(enumerate(reply.verdicts))).changed(stage="judged")

    def _with(self, state: PlayState, verdicts: dict[int, bool]) -> PlayState:
        if not all(0 <= index < len(self._keys) for index in verdicts):
            raise InputError("This hour has no such candidate. Reload the page.")
        before = self.verdicts(state)
        click = {self._keys[index]: yes for index, yes in verdicts.items() if before[index] != yes}
        return state.changed(verdicts=(*state.verdicts, click)) if click else state
