import math
from dataclasses import replace
from itertools import pairwise
from random import Random

import numpy as np

from coopera.home.floor import CELL, FETCH_RADIUS, Floor
from coopera.home.geometry import Box, Pose
from coopera.home.spots import fetch_stances, free_spots, reachable_spots, spots_near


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


def test_a_path_does_not_depend_on_earlier_searches(homes):
    home, random = homes["villa"], np.random.default_rng(0)
    used = Floor(home).for_fetch()
    goal, *starts = (used.floor.centre(*cell) for cell in random.choice(np.argwhere(used.free), 6))
    for start in sorted(starts, key=goal.distance):
        assert used.path(start, goal) == Floor(home).for_fetch().path(start, goal)


def test_a_space_is_the_part_of_the_floor_round_its_start(studio):
    floor, kitchen, blocked = Floor(studio), Pose(6, 1.5), [Box(studio.doors[0].box.pose, 0, 0.5, 0.5, 1)]
    there, here = floor.for_fetch(blocked, kitchen), floor.for_fetch(blocked)
    assert [space.allows(pose) for space in (there, here) for pose in (kitchen, studio.dock)] == [1, 0, 0, 1]
    assert not floor.for_fetch(blocked, blocked[0].pose).free.any()


def test_a_box_overlaps_another_at_every_shift_that_is_said_to():
    random, stretches = Random(0), 0
    for _ in range(2000):
        poses = (Pose(random.randrange(9) / 20, 0.1, random.choice([0, 1, 2, -1, 0.5]) * math.pi / 2) for _ in range(2))
        one, other = (Box(pose, *(random.randrange(1, 9) / 20 for _ in range(4))) for pose in poses)
        if stretch := one.overlapping_shifts(other, 0.03):
            stretches += 1
            assert all(replace(one, pose=one.pose.moved(0, shift)).overlaps(other, 0.03) for shift in stretch)
    assert stretches > 300


def test_the_spots_that_can_be_reached_do_not_depend_on_earlier_searches(studio):
    space = Floor(studio).for_fetch()
    for layout in (studio.layout, {}, studio.layout):
        for item in list(studio.items.values())[:3]:
            for piece in (piece for piece in studio.pieces.values() if piece.surface):
                free = free_spots(studio, layout, item, piece)
                reached = [spot for spot in free if any(fetch_stances(space, spot))]
                assert list(reachable_spots(space, [layout], item, piece)) == reached
                nearest = sorted(reached, key=lambda spot: round(spot.pose.distance(studio.dock), 6))
                assert list(spots_near(studio, layout, item, [piece], studio.dock, math.inf, space)) == nearest
