"""`play.json`: every step that a player has taken in the hour that is not finished yet."""

from __future__ import annotations

from operator import not_
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from coopera.files.reading import Schema, read_json
from coopera.files.writing import atomic_write
from coopera.home.tasks import Task
from coopera.human.planning.menu import MenuPick

Stage = Literal["intend", "choose", "judge", "judged"]


class PlayState(Schema):
    format: Literal[1] = 1
    name: str = ""
    """The player's name, if they have given one."""
    replies: int = 0
    """How many screens they have finished."""
    skipped: tuple[int, int] = (0, 0)
    """The day and hour up to which they have skipped."""
    at: tuple[int, int] = (0, 0)
    """The day and hour that the fields below are about."""
    stage: Stage = "intend"
    typed: str = ""
    """What is in the intention's text box. It becomes the `intention` when the player goes on."""
    intention: str = ""
    picks: tuple[MenuPick, ...] = ()
    tasks: tuple[Task, ...] = ()
    """The accepted plan. It never changes, since the player may have seen the offers."""
    verdicts: tuple[dict[str, bool], ...] = ()
    """The verdicts of each click, by candidate. Clicks are kept apart so that they can be undone one by one."""
    minded: dict[str, bool] = Field(default_factory=dict, exclude_if=not_)
    """Whether they minded each of the robot's questions."""

    @classmethod
    def read(cls, run: Path) -> PlayState:
        return read_json(cls, file) if (file := run / "play.json").exists() else cls()

    def write(self, run: Path) -> None:
        atomic_write(run / "play.json", self.model_dump_json() + "\n")

    def changed(self, **changes: Any) -> PlayState:
        return self.model_copy(update=changes)

    def in_hour(self, day: int, hour: int) -> PlayState:
        """Return this state if it is about the given hour, and otherwise a blank state for that hour."""
        if self.at == (day, hour):
            return self
        return PlayState(name=self.name, replies=self.replies, skipped=self.skipped, at=(day, hour))


def start_over(run: Path) -> None:
    """Forget which hours were skipped, so that a game in which no hour was played can begin again."""
    PlayState(name=PlayState.read(run).name).write(run)
    (run / "bookmark.json").unlink(missing_ok=True)
