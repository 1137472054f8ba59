"""The humans' lives over an episode: one for each human in each home."""

from __future__ import annotations

from collections.abc import Sequence

from coopera.benchmark.records import Cast
from coopera.benchmark.schedule import Visit, visits
from coopera.benchmark.settings import Settings
from coopera.human.days import Life, Planning
from coopera.human.planner import Mind
from coopera.human.plans import HumanDay
from coopera.models.roles import Models


class Lives:
    def __init__(
        self, settings: Settings, mind: Mind, known: Sequence[HumanDay] = (), player: Planning | None = None
    ) -> None:
        """Of two `known` versions of a day, the later is taken."""
        self._settings, self._mind, self._known, self._player = settings, mind, known, player
        self._lives: dict[tuple[str, str], Life] = {}

    def of(self, visit: Visit) -> Life:
        settings, key = self._settings, (visit.human.id, visit.home.id)
        if key not in self._lives:
            self._lives[key] = Life(
                visit.human,
                visit.home,
                settings.type,
                settings.human_seed,
                self._mind,
                known=[day for day in self._known if (day.human_id, day.home_id) == key],
                recorded=visit.recorded,
                reactive=settings.reactive,
                player=self._player,
            )
        return self._lives[key]


def live_alone(settings: Settings, cast: Cast, models: Models) -> list[HumanDay]:
    """Return an episode's days without running it. Those of a human who is not reactive need no robot."""
    lives, days = Lives(settings, Mind(models)), []
    for visit in visits(settings, cast):
        list(lives.of(visit).moments([visit.human_day], settings.hours))
        days.append(lives.of(visit).days[visit.human_day])
    return days
