from itertools import pairwise

import numpy as np

from coopera.home.floor import CELL, FETCH_RADIUS, Floor
from coopera.home.geometry import Box, Pose


def test_paths_keep_fetch_clear_of_walls_and_furniture(homes):
    random = np.random.default_rng(0)
    for home in homes.values():
        floor = Floor(home)
        space = floor.for_fetch()
        solid = [w.box for w in home.walls if w.box.z == 0] + [p.box for p in home.pieces.values() if p.mount != "flat"]
        for ends in random.choice(np.argwhere(space.free), (6, 2)):
            start, goal = (floor.centre(*cell) for cell in ends)
            path = space.path(start, goal)
            assert (path[0], path[-1]) == (start, goal)
            xs, ys = np.concatenate([np.linspace((a.x, a.y), (b.x, b.y), 100) for a, b in pairwise(path)]).T
            assert min(box.distance(xs, ys).min() for box in solid) > FETCH_RADIUS - CELL


def test_there_is_no_path_through_a_blocked_door(studio):
    floor, kitchen = Floor(studio), Pose(6, 1.5)
    assert floor.for_fetch().path(studio.dock, kitchen)
    assert floor.for_fetch([Box(studio.doors[0].box.pose, 0, 0.5, 0.5, 1)]).path(studio.dock, kitchen) is None
