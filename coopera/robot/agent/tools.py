"""Fetch's skills as tools. The agent, the MCP server and docs/agents.md all take their descriptions from here."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter, ValidationError

from coopera.models.chat import Tool, ToolCall, example_call
from coopera.robot.policy import Observation, Offer, Question
from coopera.robot.skills import Bring, GoTo, HandOver, Look, Pick, Place, Skill, Wait, WhereIs

_LONGEST_NAME, _MOST_OFFERS = 100, 30


class BadCall(Exception):
    """A tool call that cannot be carried out. The message is for the model."""


@dataclass(frozen=True)
class Finish:
    activity: str = ""
    items: list[Offer | str] = field(default_factory=list)

    def offers(self) -> list[Offer]:
        return list(dict.fromkeys(Offer(item) if isinstance(item, str) else item for item in self.items))


Action = Skill | Question | Finish


@dataclass(frozen=True)
class Rules:
    """What decides which tools a run has, and what the model is told of the game."""

    type: int
    max_offers: int
    timed: bool
    asks: bool
    sees: bool


DESCRIPTIONS = {
    "bring": "Find one item and deliver it. You need not know where it is.",
    "go_to": "Drive to a place, and see what is on it.",
    "pick": "Pick up an item from the surface at which you stand. You can hold one thing at a time.",
    "place": "Put down what you hold, on the surface at which you stand.",
    "hand_over": "Give the person what you hold. Go to them first.",
    "wait": "Stand still and listen. The wait ends early when the person speaks or needs fall due.",
    "look": "Take a picture with your head camera.",
    "ask": "Ask whether the person needs an item. Each question lowers your score a little.",
    "where_is": "Ask the person where an item is. This costs as much as any other question.",
    "finish": "End your hour. Name their activity, and list any items that should still be found and delivered.",
}
_ACTIONS: dict[str, type[Action]] = {
    "bring": Bring,
    "go_to": GoTo,
    "pick": Pick,
    "place": Place,
    "hand_over": HandOver,
    "wait": Wait,
    "look": Look,
    "ask": Question,
    "where_is": WhereIs,
    "finish": Finish,
}
_TEXT = {"type": "string"}
OBSERVE: Tool = {
    "name": "observe",
    "description": "Begin the next hour, and get any feedback on earlier ones. Within an hour, get the rules again.",
    "parameters": {"type": "object", "properties": {}, "required": []},
}
"""Only an MCP client has this tool. The agent is told all that without asking."""


def tools_for(rules: Rules, items: Sequence[str] = ()) -> list[Tool]:
    """List the tools that can be of use. Where nothing falls due, there is no gain in driving Fetch.

    Given the home's `items`, the tool that delivers things lists them, so that a server can hold its model to them.
    Each further list would cost some 400 tokens a request.
    """
    choice = {"type": "string", "enum": list(items)} if items else _TEXT
    errand = {"item": choice, "target": _TEXT} if rules.type == 1 else {"item": choice}
    tools: dict[str, dict[str, Any]] = {}
    if rules.timed:
        tools = {"bring": errand, "go_to": {"place": _TEXT}, "pick": {"item": _TEXT}, "place": {}}
        if rules.type == 2:
            tools["hand_over"] = {}
        tools["wait"] = {"seconds": {"type": "number"}}
        if rules.sees:
            tools["look"] = {}
        if rules.asks:
            tools["where_is"] = {"item": _TEXT}
    if rules.asks:
        tools["ask"] = {"item": _TEXT}
    left = {**errand, "item": _TEXT} if rules.timed else errand
    listed = _schema(left) if rules.type == 1 else left["item"]
    tools["finish"] = {"activity": _TEXT, "items": {"type": "array", "items": listed}}
    return [{"name": name, "description": DESCRIPTIONS[name], "parameters": _schema(tools[name])} for name in tools]


def read_call(call: ToolCall, tools: list[Tool]) -> Action:
    """Turn a call into an action that the run will accept, or raise BadCall."""
    if call.name not in (names := [tool["name"] for tool in tools]):
        raise BadCall(f"There is no tool {call.name[:40]!r}. The tools are: {', '.join(names)}.")
    if not isinstance(call.arguments, dict):
        raise BadCall(f"The arguments of {call.name} must be one JSON object.")
    tool = tools[names.index(call.name)]
    advice = f"Its form is: {example_call(tool)}"
    if others := [name for name in call.arguments if name not in tool["parameters"]["properties"]]:
        raise BadCall(f"{call.name} has no argument {others[0][:40]!r}. {advice}")
    try:
        action = TypeAdapter(_ACTIONS[call.name]).validate_python(call.arguments)
    except ValidationError as error:
        first = error.errors()[0]
        raise BadCall(f"The argument {first['loc'][0]} of {call.name} is wrong: {first['msg']}. {advice}") from None
    _check_limits(action)
    return action


def check_allowed(action: Action, seen: Observation) -> None:
    """Raise BadCall for a well-formed call that the observation shows to be pointless."""
    if isinstance(action, Question | WhereIs) and not seen.questions_left:
        raise BadCall("No question is left in this hour. Go on with your best guess of what they need.")
    if (item := getattr(action, "item", None)) and not any(kind in item.lower() for kind in seen.home.item_classes):
        raise BadCall(f"This home has no {item!r}. Choose from the list of the things in this home.")


def _check_limits(action: Action) -> None:
    offers = action.offers() if isinstance(action, Finish) else []
    if len(offers) > _MOST_OFFERS:
        raise BadCall(f"List at most {_MOST_OFFERS} items.")
    values = [value for named in (offers if isinstance(action, Finish) else [action]) for value in vars(named).values()]
    if any(isinstance(name, str) and not 0 < len(name.strip()) <= len(name) <= _LONGEST_NAME for name in values):
        raise BadCall(f"A name must have from 1 to {_LONGEST_NAME} characters.")


def _schema(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties)}
