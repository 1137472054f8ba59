"""Drives Fetch with the skills. It looks for what the person has needed at this hour, where it last saw each thing.

coopera run --policy examples/search_policy.py:Seeker --no-frames
"""

import math
from collections import Counter, defaultdict

from coopera import GoTo, HandOver, Pick, Place, Policy


class Seeker(Policy):
    def start(self, episode):
        self.needs = defaultdict(Counter)  # how often each item was needed, for each hour of the day
        self.kept_on = {}  # the furniture on which each item belongs in type 1. In type 2 that is None
        self.last_seen = {}
        self.hour = None

    def learn(self, feedback):
        for hour in feedback.hours:
            self.needs[hour.hour].update(task.item for task in hour.tasks if task.needed)
            self.kept_on |= {task.item: task.target for task in hour.tasks}

    def act(self, observation):
        if self.hour != (observation.day, observation.hour):
            self.hour, self.tried = (observation.day, observation.hour), set()
            self.wanted = [item for item, _ in self.needs[observation.hour].most_common(4)]
        surfaces = {surface.name: surface for surface in observation.home.floor_plan}
        here = surfaces.get(observation.at)
        to_take = [item for item in observation.in_view if self.kept_on.get(item) != here.kind]
        self.last_seen = {item: place for item, place in self.last_seen.items() if place != observation.at}
        self.last_seen |= dict.fromkeys(to_take, observation.at)
        if observation.due is None:
            return []  # The needs have fallen due, and the person gets the rest.
        if observation.holding:
            if (target := self.kept_on[observation.holding]) is None:
                return HandOver() if observation.at == "person" else GoTo("person")
            places = [name for name in surfaces if surfaces[name].kind == target]
            return Place() if observation.at in places else GoTo(nearest(places, observation))
        for item in self.wanted:
            if item in to_take:
                self.wanted.remove(item)
                return Pick(item)
        # Go where a wanted thing was last seen. Otherwise explore, which fills the memory too.
        remembered = {self.last_seen[item] for item in self.wanted if item in self.last_seen}
        if not (places := remembered or surfaces.keys() - self.tried):
            return []
        self.tried.add(place := nearest(places, observation))
        return GoTo(place)


def nearest(places, observation):
    points = {surface.name: (surface.x, surface.y) for surface in observation.home.floor_plan}
    here = points.get(observation.at) or points[observation.person_at]
    return min(sorted(places), key=lambda place: math.dist(here, points[place]))
