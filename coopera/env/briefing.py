"""What privileged policies are told: the truth about the current hour, and the train people's recorded hours."""

from __future__ import annotations

from coopera.home.model import Home
from coopera.home.tasks import Collaboration, Task, find_needs
from coopera.human.days import PlannedHour
from coopera.human.planning.tidying import own_layout, own_surfaces
from coopera.human.plans import HourPlan
from coopera.human.profile import Profile, human_ids
from coopera.human.recorded import recorded_days
from coopera.robot.policy import Offer
from coopera.robot.privileged import Briefing, KnownHour, Occasion


def briefing(planned: PlannedHour, profile: Profile, home: Home) -> Briefing:
    plan = planned.plan
    if not plan.activity:
        return Briefing(plan.intention)
    wanted = profile.tastes.wanted(plan.activity, plan.situation) if profile.tastes else []
    wanted = [item for item in wanted if item in home.item_classes and item != plan.tasks[0].item]
    if plan.tasks[0].target is not None:
        surfaces = own_surfaces(home, own_layout(home, profile.tastes))
        return Briefing(plan.intention, _occasion(plan, home.id), by_taste=tuple(Offer(i, surfaces[i]) for i in wanted))
    everything = [Task(text="", item=item, piece=plan.tasks[0].piece) for item in home.item_classes]
    needs = find_needs(home, planned.layout, [plan.tasks[0], *everything])[1:]
    at_hand = frozenset(task.item for task, needed in zip(everything, needs, strict=True) if not needed)
    return Briefing(plan.intention, _occasion(plan, home.id), at_hand, tuple(map(Offer, wanted)))


def training_hours(edition: int, collaboration: Collaboration) -> list[KnownHour]:
    """Return the train people's hours. Type 1 also gets those of type 2, which list items in the same order."""
    days = (day for name in human_ids(edition, "train") for day in recorded_days(edition, name))
    return [
        KnownHour(
            day.human_id,
            _occasion(plan, day.home_id),
            tuple(Offer(task.item, task.target) for task in plan.tasks[1:]),
            tuple(Offer(*words.partition(" on the ")[::2]) for words in plan.approved if day.type == 1),
        )
        for day in days
        for plan in day.hours
        if plan.tasks and day.type >= collaboration
    ]


def _occasion(plan: HourPlan, home_id: str) -> Occasion:
    first = Offer(plan.tasks[0].item, plan.tasks[0].target)
    return Occasion(activity=plan.activity, situation=plan.situation, home_id=home_id, first=first)
