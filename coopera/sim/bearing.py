"""Works out from one snapshot what only a picture needs: the hands on their items, the gaze, and heels and toes.

Nothing here is stored or scored, so an hour of any edition can be drawn with it.
"""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from coopera.home.geometry import Array, Pose, rotation
from coopera.home.model import PARCELS, Home
from coopera.sim import posture as p
from coopera.sim.engine import Hand, Snapshot
from coopera.sim.fetch import ARM, EYE_HEIGHT, TUCKED, unfolding
from coopera.sim.grips import from_palm, turned
from coopera.sim.hands import PINCHED, RELAXED, UP, Hold, Placed, hold_on
from coopera.sim.in_use import WORN
from coopera.sim.look import Look
from coopera.sim.skeleton import STIFF, Bearing, HandPose, unit

_WITHIN_A_HAND = 0.45  # no item that a hand touches has its middle further away
_CLEAR = 0.07  # the height above a surface at which fingers fit under an item
_MOST_TILT = 0.44
_STRETCHED_ARM = 0.58
_SOFA = 1.4  # On a seat that is wider than this there is room to slide further.
_HEAD = np.array([-0.08, 0, 0.06])  # the middle of the head, from the mouth
_TO_THE_FACE = 1.5  # the angle about that point from the crown to the face
_FOOT = 0.13  # the distance from the ankle to the ball of the foot


def restaged(home: Home, snapshot: Snapshot, look: Look) -> Snapshot:
    """Swing a towel that is on top of the head, where it looks like a hat, to the face. The hands go with it."""
    stored = snapshot.human
    for placed in _near_the_hands(home, snapshot, stored) if look.modelled_people else ():
        if placed.item.kind != "towel":
            continue
        head = p.from_head(stored, _HEAD)
        share = _ramp(placed.underside[2] - head[2], -0.1, 0.08) * _ramp(math.dist(placed.underside, head), 0.35, 0.2)
        if share:
            items, human, row = snapshot.items.copy(), stored.copy(), list(home.items).index(placed.item.id)
            items[row, 4] += _TO_THE_FACE * share
            axes = turned(items[row, 3:] - (stored[p.YAW] + math.pi, 0, 0))
            half = np.array([0, 0, placed.item.size[2] / 2])
            swung = rotation(0, _TO_THE_FACE * share, 0) @ (placed.at(*half) - head)
            underside = head + (1 - 0.15 * share) * swung - axes @ half
            items[row, :3] = p.from_root(stored, underside)
            for hand in p.SIDES:
                holding = underside - from_palm(placed.item, hand, axes)
                human[p.HANDS[hand]] += share * _grasp(placed, hand, stored) * (holding - stored[p.HANDS[hand]])
            return replace(snapshot, items=items, human=human)
    return snapshot


def as_drawn(home: Home, snapshot: Snapshot, look: Look) -> tuple[Array, Bearing]:
    """Return the posture to draw, which differs a little from the stored one, and its bearing."""
    if not look.modelled_people:
        return snapshot.human, STIFF
    posture = _clear_of_fetch(_unfolded(home, snapshot.human), snapshot)
    near, stored = _near_the_hands(home, snapshot, posture), _near_the_hands(home, snapshot, snapshot.human)
    worn = {placed.item.id: share for placed in stored if (share := _worn(placed, snapshot.human))}
    let_go = max(worn.values(), default=0.0)
    near, stored = ([placed for placed in some if worn.get(placed.item.id, 0) < 0.5] for some in (near, stored))
    grasps = {hand: [_grasp(placed, hand, snapshot.human) for placed in stored] for hand in p.SIDES}
    grasps["right"] = [firmness * _ramp(let_go, 0.5, 0) for firmness in grasps["right"]]
    # The hand that has put something on rests as the other does. That of someone who lies is on their chest already.
    to_rest = posture[p.HANDS["left"]] * (1, -1, 1) - posture[p.HANDS["right"]]
    posture[p.HANDS["right"]] += _ramp(let_go, 0.3, 1) * (1 - _reclined(posture)) * to_rest
    hands, holds = {}, {}
    for hand in p.SIDES:
        pointing = _elbow_pointing(posture, hand)
        forearm = unit(posture[p.HANDS[hand]] - p.elbows(posture, hand, pointing))
        hold, aim = _empty_hand(posture, hand, forearm, near)
        if firmness := max(grasps[hand], default=0.0):
            placed, helped = near[index := grasps[hand].index(firmness)], grasps[p.OTHER[hand]][index]
            holding = hold_on(placed, hand, forearm, lying=_lying(home, posture, placed), helped=helped)
            hold, aim = hold.towards(holding, firmness), max(aim, firmness)
        holds[hand], (*curls, opposed) = hold, hold.curls.tolist()
        elbow = p.torso_rotation(posture) @ (pointing * (1, p.SIDES[hand], 1))
        hands[hand] = HandPose(tuple(curls), opposed, unit(hold.fingers), unit(hold.palm), aim, elbow, 1 - firmness)
    gaze, attention = _gaze(home, snapshot, posture, near)
    mouth = p.from_head(posture, np.zeros(3))
    to_mouth = [math.dist(mouth, placed.nearest(mouth)) for placed in near]
    to_mouth.append(math.dist(mouth, posture[p.HANDS["right"]]) - 0.075)
    for hand, hold in holds.items():
        posture[p.HANDS[hand]] = hold.point
    feet, sway = _footing(posture)
    return posture, Bearing(
        slump=0.12 * (1 - _upright(posture)) * _ramp(posture[p.LEAN], -0.8, -0.4),
        sway=sway,
        gaze=gaze,
        attention=attention,
        blink=_ramp(posture[p.LEAN], -1.33, -1.39),
        jaw=max(0.5 * _ramp(min(to_mouth), 0.06, 0.03), snapshot.speaking[1]),
        hands=hands,
        feet=feet,
        worn=worn,
    )


def _ramp(value: float, start: float, end: float) -> float:
    """Ease from 0 where a value is at `start` to 1 where it is at `end`, so that nothing jumps between two frames."""
    return p.ease(min(max(float((value - start) / (end - start)), 0.0), 1.0))


def _upright(posture: Array) -> float:
    """Return 1 for someone on their feet, and 0 for someone who sits, lies or crouches."""
    lower_foot = min(posture[feet][2] for feet in p.FEET.values())
    return _ramp(posture[p.HIP_HEIGHT] - lower_foot, 0.55, 0.72)


def _reclined(posture: Array) -> float:
    return _ramp(posture[p.LEAN], -0.6, -1.1)


def _worn(placed: Placed, posture: Array) -> float:
    """Tell how far an item is on the head. What can be worn is put on when the right hand has it near the face."""
    if placed.item.kind not in WORN:
        return 0.0
    gap = math.dist(placed.at(0, 0, placed.item.size[2] / 2), p.from_head(posture, np.zeros(3)))
    return _grasp(placed, "right", posture) * _ramp(gap - 0.14 * _reclined(posture), 0.4, 0.31)


def _unfolded(home: Home, stored: Array) -> Array:
    """Where a posture folds sideways, or a sitter's folds forwards, straighten it, turn it, and slide the hips over."""
    posture, is_seated = stored.copy(), min(stored[feet][0] for feet in p.FEET.values()) > 0.4 and not _upright(stored)
    stoop = _ramp(stored[p.LEAN], 0.45, 1.3) * _ramp(stored[p.HIP_HEIGHT], 0.7, 0.9)  # Nobody stoops on stiff legs.
    posture[[p.HIP_FORWARD, p.HIP_HEIGHT, p.LEAN]] -= np.multiply(stoop, (0.04, 0.09, 0.2))
    lean, bend = max(stored[p.LEAN], 0) * is_seated, stored[p.BEND]
    if (excess := math.hypot(lean, bend) - _MOST_TILT) <= 0:
        return posture
    here = p.root(stored)
    seats = (piece.box for piece in home.solids_near(here, 0.05) if piece.box.distance(here.x, here.y) == 0)
    share, furthest = (0.8, 0.48) if is_seated and any(box.width > _SOFA for box in seats) else (0.55, 0.3)
    cut = share * excess / (excess + _MOST_TILT)
    turn = float(np.clip(cut * bend, -0.4, 0.4))
    posture[[p.YAW, p.TWIST, p.LEAN, p.BEND]] += turn, -1.5 * turn, 0.4 * abs(turn) - cut * lean, -cut * bend
    hands = {hand: p.from_root(stored, stored[p.HANDS[hand]]) for hand in p.SIDES}
    reacher = max(p.SIDES, key=lambda hand: math.hypot(*stored[p.HANDS[hand]][:2].tolist()))
    way = hands[reacher] - p.from_root(posture, p.shoulders(posture, reacher))
    too_far = math.hypot(*way[:2].tolist()) - math.sqrt(max(_STRETCHED_ARM**2 - way[2] ** 2, 0))
    slide = unit(stored[p.HANDS[reacher]] * (1, 1, 0)).clip((0, -1, 0)) * np.clip(too_far, 0, min(excess, furthest))
    posture[[p.X, p.Y]] = p.from_root(stored, slide)[:2]
    for hand, point in hands.items():
        posture[p.HANDS[hand]] = p.to_root(posture, point)
        posture[p.FEET[hand]] = p.to_root(posture, p.from_root(stored, stored[p.FEET[hand]] + slide * (0, 0.5, 0)))
    return posture


def _clear_of_fetch(posture: Array, snapshot: Snapshot) -> Array:
    """Have someone who stands close before Fetch bend their knees and not their back, or their head meets its arm."""
    ahead, left = p.root(posture).local(snapshot.base.x, snapshot.base.y)
    is_before = _ramp(math.hypot(ahead - 0.7, left), 0.5, 0.3) * (posture[p.FEET["left"]][0] < 0.4)
    is_raised = _ramp(abs(np.sin((snapshot.fetch[ARM] - TUCKED)[1:] / 2)).max(), 0.05, 0.5)
    cut = 0.7 * is_before * is_raised * _ramp(posture[p.HIP_HEIGHT], 0.5, 0.66) * max(posture[p.LEAN] - 0.15, 0)
    posture = posture.copy()
    posture[[p.LEAN, p.HIP_HEIGHT]] -= cut, 0.45 * cut
    return posture


def _near_the_hands(home: Home, snapshot: Snapshot, posture: Array) -> list[Placed]:
    """List the items that a hand may touch, in the root frame of a posture."""
    hands = [p.from_root(snapshot.human, snapshot.human[hand]) for hand in p.HANDS.values()]
    distances = np.linalg.norm(snapshot.items[:, None, :3] - np.array(hands), axis=2).min(axis=1)
    items, near = [*home.items.values(), *PARCELS.values()], []
    for index in np.flatnonzero(distances < _WITHIN_A_HAND).tolist():
        row = snapshot.items[index]
        axes = turned(row[3:] - (posture[p.YAW] + math.pi, 0, 0))
        near.append(Placed(items[index], p.to_root(posture, row[:3]), axes))
    return near


def _grasp(placed: Placed, hand: Hand, posture: Array) -> float:
    """Tell how firmly a hand has an item, by how near the hand is to where a posture has it when it does."""
    return _ramp(
        math.dist(posture[p.HANDS[hand]] + from_palm(placed.item, hand, placed.axes), placed.underside), 0.07, 0.015
    )


def _elbow_pointing(posture: Array, hand: Hand) -> Array:
    """Return how far an elbow points forward, out and up. It comes forward as the hand is raised to the shoulder."""
    ahead, _, up = ((posture[p.HANDS[hand]] - p.hips(posture)) @ p.torso_rotation(posture) - p.TORSO * UP).tolist()
    raised = _ramp(up, -0.18, 0.02) * _ramp(ahead, 0.4, 0.2)
    return np.array([-0.5 + 0.9 * raised, 0.4 + 0.5 * _ramp(up, 0.15, 0.35), -0.7])


def _lying(home: Home, posture: Array, placed: Placed) -> float:
    """Tell how far an item rests on furniture, on the lap or on the floor."""
    x, y, z = p.from_root(posture, placed.nearest(placed.underside - UP)).tolist()
    slowness = 3 if placed.item.kind == "napkin" else 1  # It is lifted so fast that the wrist would jump.
    clear, is_level = slowness * _CLEAR, _ramp(placed.axes[2, 2], 0.95 - 0.15 * slowness, 0.95)
    level = (piece.box for piece in home.solids_near(Pose(x, y), 0.05) if abs(piece.box.top - z) < clear)
    tops = [box.top for box in level if box.distance(x, y) < 0.05]
    if not _upright(posture):
        tops += [posture[p.HIP_HEIGHT] + p.LAP, posture[p.HIP_HEIGHT] - p.LAP]
    return _ramp(min(abs(z - top) for top in (0.0, *tops)), clear, 0.025) * is_level


def _empty_hand(posture: Array, hand: Hand, forearm: Array, near: list[Placed]) -> tuple[Hold, float]:
    """Return a hand that holds nothing, and how far it is turned from the way in which it would hang.

    Before the body it faces down. Close to an item or to the head it faces that, and its fingers are at work.
    """
    point, side, torso = posture[p.HANDS[hand]].copy(), p.SIDES[hand], p.torso_rotation(posture)
    inward = np.array([0, -side, 0])
    ahead, _, height = ((point - p.hips(posture)) @ torso).tolist()
    aim = max(_ramp(ahead, 0.1, 0.2) * _ramp(forearm[2], 0.85, 0.55), 1 - _upright(posture))
    hold = Hold(point, unit(forearm * (1, 1, 1 - 0.7 * aim * _ramp(height, 0.6, 0.45))), 0.3 * inward - UP, RELAXED)
    for placed in near:
        way = placed.nearest(point) - point
        closeness = _ramp(math.hypot(*way.tolist()), 0.11, 0.07)
        # A hand that lies on a thing, or inside its box as on a laptop's keys, stays open.
        curls = RELAXED + (PINCHED - RELAXED) * _ramp(math.hypot(*way.tolist()), 0.024, 0.036)
        facing = unit(way - 0.01 * UP) + 0.4 * inward
        hold, aim = hold.towards(hold._replace(palm=facing, curls=curls), closeness), max(aim, closeness)
    head = p.from_head(posture, _HEAD)
    closeness = _ramp(math.dist(head, point), 0.3, 0.22)
    curls = RELAXED + (PINCHED - RELAXED) * _ramp(float((point - head) @ torso[:, 2]), 0.0, -0.08)
    at_the_head = Hold(point, unit(forearm + 0.6 * unit(head - point)), unit(head - point) + 0.3 * inward, curls)
    return hold.towards(at_the_head, closeness), max(aim, closeness)


def _gaze(home: Home, snapshot: Snapshot, posture: Array, near: list[Placed]) -> tuple[Array, float]:
    """Return a point to look at, and how much attention it has.

    People look at what they handle. Otherwise they look at Fetch, if they speak or if it comes with something.
    """
    base, arm, here = snapshot.base, snapshot.fetch[ARM], p.root(posture)
    fetch = p.to_root(posture, np.array([base.x, base.y, EYE_HEIGHT + arm[0]]))
    is_reaching = _ramp(unfolding(arm), 0.05, 0.5)
    has_business = max(is_reaching, snapshot.gripper_closed)
    is_coming = has_business * _ramp(here.distance(base), 3.0, 2.0) * (home.room_at(base) is home.room_at(here))
    on_fetch = max(is_coming, snapshot.speaking[0]) * _ramp(abs(math.atan2(fetch[1], fetch[0])), 2.7, 2.0)
    weights, points = [1e-6], [fetch]
    for placed in near:
        gap = min(math.dist(posture[hand], placed.nearest(posture[hand])) for hand in p.HANDS.values())
        weights.append(_ramp(gap, 0.25, 0.03) ** 3)
        points.append(placed.at(0, 0, placed.item.size[2]) + 0.1 * UP)  # People look down mostly with their eyes.
    item = np.average(points, axis=0, weights=weights)
    tilt = math.hypot(max(posture[p.LEAN], 0), posture[p.BEND])
    on_item = max(weights) * _ramp(posture[p.NOD] + tilt + min(posture[p.LEAN], 0), 0.3, 0.5)
    on_fetch *= 1 - on_item * _ramp(math.hypot(*item[:2].tolist()), 0.5, 0.6)  # A far reach needs the eyes.
    on_item *= 1 - on_fetch
    attention = on_fetch + on_item
    return item + (fetch - item) * on_fetch / max(attention, 1e-9), attention


def _footing(posture: Array) -> tuple[dict[Hand, tuple[float, float]], tuple[float, float, float]]:
    """Roll each foot from heel to toe, which lifts its ankle in the posture. Return the feet's angles, and the sway."""
    upright, (stride, _, lift) = _upright(posture), (posture[p.FEET["left"]] - posture[p.FEET["right"]]).tolist()
    feet = {}
    for hand, side in p.SIDES.items():
        ahead = upright * side * stride
        toes_up = 0.3 * _ramp(ahead, 0.15, 0.55) - 0.6 * _ramp(-ahead, 0.15, 0.6)
        posture[p.FEET[hand]][2] += _FOOT * math.sin(max(-toes_up, 0.3 * toes_up))
        toes_up -= 0.3 * _ramp(side * lift, 0.02, 0.08)
        feet[hand] = toes_up, 0.14 * side
    shift = upright * float(np.clip(-0.3 * lift - 0.7 * posture[p.BEND], -0.03, 0.03))
    return feet, (shift, 1.8 * shift, -0.22 * upright * stride)
