"""Calibrates edition 2's hour with the references that know the needs, on the dev people."""

from __future__ import annotations

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import fmean

from coopera.env.assist import EpisodeEnv
from coopera.env.episode import open_models, resolve
from coopera.env.errands import nearest_surface
from coopera.human.days import PlannedHour
from coopera.human.planning.tidying import own_layout
from coopera.human.profile import human_ids
from coopera.metrics.counts import assist_counts, pooled
from coopera.records.formats import HourRecord, by_day
from coopera.records.settings import make_settings
from coopera.runner.harness import PolicyHarness


def played(policy: str, human: str, **values: object) -> Iterator[tuple[HourRecord, list[str]]]:
    """Yield each hour, with where each need's item began it."""
    settings, cast = resolve(
        make_settings(edition=2, policy=policy, humans=human, frames=False, judge="none", **values)
    )
    models, home = open_models(settings), cast.homes[0]
    own, robot = own_layout(home, cast.humans[0].profile.tastes), PolicyHarness(settings, models)

    last_used: dict[str, str] = {}

    def whereabouts(planned: PlannedHour, kind: str) -> str:
        item = next(item.id for item in home.items.values() if item.kind == kind)
        if (place := planned.layout[item].on) == own[item].on:
            return "in its place"
        if kind not in last_used:
            return "elsewhere, and not used yet"
        return "where last used" if place == last_used[kind] else "elsewhere"

    with EpisodeEnv(settings, cast, models) as env:
        robot.start()
        env.reset()
        ended = False
        while not ended:
            planned, reply = env.planned, robot.act(env.observation, env.briefing)[0]
            if isinstance(reply, list) or env.act(reply):
                record = env.finish_hour(reply if isinstance(reply, list) else []).record
                yield record, [whereabouts(planned, task.item) for task in record.tasks if task.needed]
                for task in record.tasks:
                    last_used[task.item] = nearest_surface(home, home.pieces[task.piece].box.pose)
                *_, ended, _, info = env.advance()
                if "feedback" in info:
                    robot.learn(info["feedback"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("policies", nargs="*", default=["ceiling", "searching", "forgetful"])
    parser.add_argument("--engine", default="none")
    parser.add_argument("--type", type=int, default=2)
    parser.add_argument("--days", type=int, default=10)
    parser.add_argument("--humans", nargs="*", default=human_ids(2, "dev"))
    parser.add_argument("--moves", action="store_true", help="also print the mean time of each kind of event")
    given = parser.parse_args()
    for policy in given.policies:
        scores, misses, began, times = {}, Counter[str](), Counter[str](), defaultdict[str, list[float]](list)
        for human in given.humans:
            hours = list(played(policy, human, engine=given.engine, type=given.type, days=given.days))
            days = by_day([record for record, _ in hours]).values()
            scores[human] = fmean(pooled(day, assist_counts).f1 or 0 for day in days)
            for record, places in hours:
                assert record.timeline
                misses.update(record.timeline.misses.values())
                began.update(places)
                for event in record.timeline.events:
                    times[event.kind if event.done else f"{event.kind} (not done)"].append(event.end - event.start)
        known = began.total() - misses["not thought of"]
        in_time = 1 - (misses["late"] + misses["not found"]) / known
        people = " ".join(f"{human} {score:.3f}" for human, score in scores.items())
        print(f"{policy}: assist F1 {fmean(scores.values()):.3f} ({people})")
        print(f"  in time for {in_time:.3f} of {known} known needs; {dict(misses)}")
        print("  " + "; ".join(f"{where} {count / began.total():.3f}" for where, count in sorted(began.items())))
        if given.moves:
            print("  " + "; ".join(f"{kind} {fmean(some):.1f} s x {len(some)}" for kind, some in sorted(times.items())))


if __name__ == "__main__":
    main()
