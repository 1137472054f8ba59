"""Drives Fetch with the skills. It looks for what the person has needed at this hour, where it last saw each thing.

coopera run --edition 2 --policy examples/search_policy.py:Seeker --no-frames
"""

import math
from collections import Counter, defaultdict

from coopera import GoTo, HandOver, Pick, Policy


class Seeker(Policy):
    def start(self, episode):
        self.needs = defaultdict(Counter)  # how often each item was needed, for each hour of the day
        self.last_seen = {}
        self.hour = None

    def learn(self, feedback):
        for hour in feedback.hours:
            self.needs[hour.hour].update(task.item for task in hour.tasks if task.needed)

    def act(self, observation):
        if self.hour != (observation.day, observation.hour):
            self.hour, self.tried = (observation.day, observation.hour), set()
            self.wanted = [item for item, _ in self.needs[observation.hour].most_common(4)]
        self.last_seen = {item: place for item, place in self.last_seen.items() if place != observation.at}
        self.last_seen |= dict.fromkeys(observation.in_view, observation.at)
        if observation.due is None:
            return []  # The needs have fallen due, and the person gets the rest.
        if observation.holding:
            return HandOver() if observation.at == "person" else GoTo("person")
        for item in self.wanted:
            if item in observation.in_view:
                self.wanted.remove(item)
                return Pick(item)
        return self.look_somewhere_else(observation)

    def look_somewhere_else(self, observation):
        """Go where a wanted thing was last seen. Otherwise explore, nearest first, which fills the memory too."""
        surfaces = {surface.name: (surface.x, surface.y) for surface in observation.home.floor_plan}
        here = surfaces.get(observation.at) or surfaces[observation.person_at]
        remembered = {self.last_seen[item] for item in self.wanted if item in self.last_seen}
        places = remembered or surfaces.keys() - self.tried
        if not places:
            return []
        place = min(sorted(places), key=lambda place: math.dist(here, surfaces[place]))
        self.tried.add(place)
        return GoTo(place)
