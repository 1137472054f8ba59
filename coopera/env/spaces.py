"""The env's Gymnasium spaces, the conversion between their values and a Policy's, and the checks on an action."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any

import numpy as np
from gymnasium import spaces

from coopera.clock import FIRST_HOUR, HOURS
from coopera.env.text_spaces import MAX_TEXT, FreeText, Names, Texts
from coopera.env.timed_spaces import as_fields
from coopera.errors import InputError
from coopera.home.model import Home
from coopera.robot.policy import HomeView, Observation, Offer, Question, Surface
from coopera.robot.skills import PERSON, Skill, skill_as_dict, skill_from_dict
from coopera.sim.engine import FRAMES
from coopera.sim.sensors import Sensors

MAX_CANDIDATES = 1000

EnvObservation = dict[str, Any]
_RGB = Sensors()
_HOME_KEYS = ("rooms", "furniture", "item_classes", "surfaces")
_OFFER_KEYS = frozenset({"item", "target", "accept"})
_WHOLE_NUMBERS = (int, np.integer, np.bool_)
_VIEWS: dict[str, tuple[Home, HomeView]] = {}


def observation_space(
    days: int, homes: Sequence[Home] = (), *, frames: bool, sensors: Sensors = _RGB, questions: int = 0
) -> spaces.Dict:
    (width, height), extra = sensors.resolution, _sensor_spaces(sensors)
    answer = spaces.Dict({"item": FreeText(), "needed": spaces.Discrete(2), "not_understood": FreeText()})
    asking = {"questions_left": spaces.Discrete(questions + 1), "answers": spaces.Tuple([answer] * 2 * questions)}
    return spaces.Dict(
        {
            "day": spaces.Discrete(days, start=1),
            "hour": spaces.Discrete(len(HOURS), start=FIRST_HOUR),
            "frames": spaces.Box(0, 255, (FRAMES if frames else 0, height, width, 3), np.uint8),
            "hint": FreeText(),
            "human_id": FreeText(),
            "home": spaces.Dict({key: Names(_names(homes, key)) for key in _HOME_KEYS}),
            **({"sensors": spaces.Dict(extra)} if extra else {}),
            **(asking if questions else {}),
        }
    )


def _sensor_spaces(sensors: Sensors) -> dict[str, spaces.Space[Any]]:
    if not sensors.beside_rgb:
        return {}
    image = spaces.Box(0, 2**16 - 1, (FRAMES, *sensors.resolution[::-1]), np.uint16)
    poses = {"base_pose": (FRAMES, 3), "camera_pose": (FRAMES, 4, 4), "intrinsics": (3, 3)}
    each: dict[str, dict[str, spaces.Space[Any]]] = {
        "depth": {"depth": image},
        "segmentation": {"segmentation": image, "classes": Texts()},
        "pose": {key: spaces.Box(-np.inf, np.inf, shape, np.float32) for key, shape in poses.items()},
    }
    return {key: space for name in sensors.beside_rgb for key, space in each[name].items()}


def action_space(homes: Sequence[Home] = ()) -> spaces.Sequence:
    """Return the space of offers. It allows any text, and its samples name things that the `homes` have."""
    return _OfferLists(_names(homes, "item_classes"), _names(homes, "surfaces"))


class _OfferLists(spaces.Sequence):
    def __init__(self, items: Sequence[str], targets: Sequence[str]) -> None:
        offer = {"item": FreeText(1, items), "target": FreeText(0, targets), "accept": spaces.Discrete(2)}
        super().__init__(spaces.Dict(offer))
        self._items, self._targets = items, targets

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        """Draw all of a sample's numbers at once. One at a time, as Gymnasium does, takes half as long as a step."""
        if mask is not None or probability is not None or not (self._items and self._targets):
            return super().sample(mask, probability)
        items, targets, random = self._items, self._targets, self.np_random
        return tuple(
            [
                {"accept": int(a * 2), "item": items[int(b * len(items))], "target": targets[int(c * len(targets))]}
                for a, b, c in random.random((random.geometric(0.25), 3)).tolist()
            ]
        )


def asking_space(homes: Sequence[Home] = ()) -> spaces.Dict:
    """Return the space of a question together with offers. `chosen_part` says which of the two counts."""
    item, other = (FreeText(0, _names(homes, "item_classes")) for _ in range(2))
    return spaces.Dict({"question": spaces.Dict({"item": item, "other": other}), "offers": action_space(homes)})


def chosen_part(action: Mapping[str, Any], questions_left: int) -> Any:
    """Return the action's question, or its offers if the question names no item or no question is left."""
    question = action.get("question", {})
    if set(action) - {"question", "offers"} or not isinstance(question, Mapping) or set(question) - {"item", "other"}:
        raise InputError(f"Expected `offers`, and a `question` with `item` and `other`, not {_brief(action)}.")
    asks = questions_left and question.get("item")
    return Question(question["item"], question.get("other") or None) if asks else action["offers"]


def _names(homes: Sequence[Home], key: str) -> list[str]:
    return sorted({name for home in homes for name in getattr(home_view(home), key)})


def home_view(home: Home) -> HomeView:
    """Return what Fetch knows of a home. Each hour asks for it, so the latest view of each home is kept."""
    if (known := _VIEWS.get(home.id)) is None or known[0] is not home:
        pieces = sorted((piece for piece in home.pieces.values() if piece.surface), key=lambda piece: piece.id)
        plan = tuple(Surface(p.id, p.kind, p.room, round(p.box.pose.x, 2), round(p.box.pose.y, 2)) for p in pieces)
        view = HomeView(
            rooms=tuple(sorted(room.name for room in home.rooms)),
            furniture=home.furniture_classes,
            item_classes=home.item_classes,
            surfaces=tuple(sorted({surface.kind for surface in plan})),
            places=tuple(sorted([PERSON, *(surface.name for surface in plan)])),
            floor_plan=plan,
        )
        known = _VIEWS[home.id] = home, view
    return known[1]


def from_observation(observation: Observation, *, questions: int = 0) -> EnvObservation:
    """Turn what `Policy.act` takes into what the env returns.

    A space has a fixed size, so `answers` has two slots for each of the hour's `questions`. Unused slots have no item.
    """
    seen: EnvObservation = {
        "day": observation.day,
        "hour": observation.hour,
        "hint": observation.hint,
        "human_id": observation.human_id,
        "frames": observation.frames.copy(),
        "home": {key: getattr(observation.home, key) for key in _HOME_KEYS},
    }
    if questions:
        slots = [*observation.answers.items(), *[("", False)] * 2 * questions][: 2 * questions]
        seen["answers"] = tuple(
            {"item": item, "needed": int(needed), "not_understood": observation.not_understood.get(item, "")}
            for item, needed in slots
        )
        seen["questions_left"] = observation.questions_left
    if sensors := observation.sensors:
        seen["sensors"] = {key: tuple(v.tolist()) if key == "classes" else v.copy() for key, v in sensors.items()}
    return seen


def to_observation(value: EnvObservation) -> Observation:
    """Turn what the env returns into what `Policy.act` takes.

    The env returns pictures only as arrays. So `jpegs` is empty, and `view_jpeg` is encoded afresh from `view`.
    """
    if "seconds" in value:
        value = as_fields(value)
    sensors = {key: np.asarray(array) for key, array in value.get("sensors", {}).items()}
    slots = [slot for slot in value.get("answers", ()) if slot["item"]]
    converted: EnvObservation = {
        "home": HomeView(**value["home"]),
        "sensors": sensors,
        "answers": {slot["item"]: bool(slot["needed"]) for slot in slots},
        "not_understood": {slot["item"]: slot["not_understood"] for slot in slots if slot["not_understood"]},
    }
    return Observation(**value | converted)


def read_reply(reply: Any, observation: Observation) -> list[Offer] | Question | Skill:
    """Check what `act` has returned, and raise an InputError that names what is wrong with it."""
    if isinstance(reply, Skill):
        return skill_from_dict(skill_as_dict(reply))
    if isinstance(reply, Question):  # Where the clock runs, one question too many only costs time.
        return read_question(reply, may_ask=bool(observation.questions_left or observation.due or observation.seconds))
    return read_offers(reply)


def read_question(question: Question, *, may_ask: bool) -> Question:
    if not may_ask:
        advice = "Ask only while observation.questions_left is above 0. A run has none without --questions."
        raise InputError(f"No question is left this hour. {advice}")
    if not all(isinstance(item, str) and item.strip() and len(item) <= MAX_TEXT for item in question.items):
        raise InputError(
            f"A question names one or two items, of at most {MAX_TEXT} characters, not {_brief(question)}."
        )
    return Question(*map(_storable, question.items))


def read_offers(action: Any) -> list[Offer]:
    """Check an action and return it as Offers. It may be made of Offers, or of the action space's dicts."""
    if not isinstance(action, (list, tuple)):
        if isinstance(action, str | bytes | Mapping) or not isinstance(action, Iterable):
            raise InputError(f"Expected a list of Offers, such as [Offer(item='mug')], not {_brief(action)}.")
        action = list(islice(action, MAX_CANDIDATES + 1))
    if len(action) > MAX_CANDIDATES:
        raise InputError(f"An hour is limited to {MAX_CANDIDATES} candidates.")
    return list(map(_read_offer, action))


def _read_offer(value: Any) -> Offer:
    if isinstance(value, Offer):
        item, target, accept = value.item, value.target, value.accept
    elif isinstance(value, (dict, Mapping)) and "item" in value and _OFFER_KEYS.issuperset(value):
        item, target, accept = value["item"], value.get("target"), value.get("accept", True)
    else:
        raise InputError(f"Expected an Offer, such as Offer(item='mug'), not {_brief(value)}.")
    if not isinstance(item, str) or not item.strip() or not (target is None or isinstance(target, str)):
        raise InputError(f"An offer's item and target must be names, not {_brief(value)}.")
    if len(item) > MAX_TEXT or (target and len(target) > MAX_TEXT):
        raise InputError(f"An offer's item and target are limited to {MAX_TEXT} characters: {_brief(value)}.")
    if not isinstance(accept, _WHOLE_NUMBERS) or int(accept) not in (0, 1):
        raise InputError(f"An offer's accept must be True or False, not {_brief(accept)}.")
    return Offer(_storable(item), _storable(target) if target else None, bool(accept))


@lru_cache(10_000)
def _storable(text: str) -> str:
    """Replace lone surrogates, which cannot be written as UTF-8."""
    return text.encode(errors="replace").decode()


def _brief(value: object) -> str:
    return repr(value)[:80]
