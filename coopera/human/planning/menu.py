"""What a person who plays the human picks from, and the tasks that their picks become."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from coopera.errors import InputError
from coopera.home.catalogue import catalogue
from coopera.home.floor import Floor
from coopera.home.model import Home, Layout, Piece
from coopera.home.tasks import TASKS_AN_HOUR, Collaboration, Task, destination, layout_after
from coopera.human.activities import activities
from coopera.human.planning.grounding import is_there, move_task
from coopera.human.retrieval import Retriever


@dataclass(frozen=True)
class Pick:
    item: str
    piece: str
    motion: str = "hold"


class Menu:
    """Each list has the nearest to the intention first."""

    def __init__(
        self, intention: str, home: Home, layout: Layout, collaboration: Collaboration, retriever: Retriever
    ) -> None:
        self._home, self._layout = home, layout
        self.moves, self.count = collaboration == 1, TASKS_AN_HOUR[collaboration]
        self.objects = retriever.objects(intention, home)
        self.other_objects = [item for item in home.item_classes if item not in self.objects]
        self._motions = retriever.motions(intention)
        fitting = activities().activities[next(iter(retriever.activities(intention)))].places(home, intention)
        usable = [piece for piece in home.pieces.values() if (piece.surface if self.moves else piece.station)]
        rooms = [piece.room for piece in fitting[:1]]
        self.pieces = sorted(usable, key=lambda piece: (piece not in fitting, piece.room not in rooms, piece.room))

    def motions(self, item: str, piece: Piece) -> list[str]:
        """The item's usual motion comes before the retrieved ones."""
        wanted = dict.fromkeys([catalogue().motion("", item), *self._motions, "hold"])
        return [motion for motion in wanted if motion in piece.affords]

    def tasks(self, picks: Sequence[Pick]) -> tuple[Task, ...]:
        if len({pick.item for pick in picks}) != self.count or len(picks) != self.count:
            raise InputError(f"Pick {self.count} different things.")
        pieces, tasks = {piece.id: piece for piece in self.pieces}, []
        for pick in picks:
            if pick.item not in self._home.item_classes or pick.piece not in pieces:
                raise InputError(f"This home has no {pick.item}, or no {pick.piece} for it.")
            piece = pieces[pick.piece]
            if not self.moves and pick.motion not in self.motions(pick.item, piece):
                raise InputError(f"You cannot {pick.motion} with the {pick.item} at the {piece.kind}.")
            text = f"hold the {pick.item}" if pick.motion == "hold" else f"use the {pick.item} to {pick.motion}"
            using = Task(text=text, item=pick.item, piece=piece.id, motion=pick.motion)
            tasks.append(move_task(pick.item, piece) if self.moves else using)
        if self.moves:
            self._check_moves(tasks)
        return tuple(tasks)

    def _check_moves(self, tasks: Sequence[Task]) -> None:
        space, layout = Floor(self._home).for_fetch(), self._layout
        if is_there(self._home, layout, tasks[0]):
            raise InputError(f"The {tasks[0].item} is on the {tasks[0].target} already. Begin with a real move.")
        for task in tasks:
            if not is_there(self._home, layout, task) and destination(space, layout, task) is None:
                raise InputError(f"The {task.target} has no room for the {task.item}. Choose another place.")
            layout = layout_after(space, layout, [task])
