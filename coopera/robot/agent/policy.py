"""The built-in policy `agent`: a chat model that has Fetch's skills as tools, and one conversation an hour."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import Field, ValidationError, field_validator

from coopera.errors import CooperaError, InputError, unknown
from coopera.files.reading import Schema, explain
from coopera.models.chat import ReplyWatch
from coopera.models.prompting import Template
from coopera.robot.agent import telling
from coopera.robot.agent.conversation import Conversation
from coopera.robot.agent.memory import MEMORIES, Memory
from coopera.robot.agent.tools import DESCRIPTIONS, Finish, Rules, tools_for
from coopera.robot.loading import import_source
from coopera.robot.policy import Episode, Feedback, Notes, Observation, Offer, Policy, Question
from coopera.robot.skills import Skill

if TYPE_CHECKING:
    from coopera.models.roles import Models

_NIGHT = Template(__file__, "night")


class AgentArguments(Schema):
    memory: str = "notes"
    instructions: str = Template(__file__, "instructions").text()
    """The advice that follows the rules in the system message."""
    frames: int = Field(default=1, ge=0, le=5)
    requests: int = Field(default=30, ge=1, le=100)
    """The hour ends for the agent after so many."""
    tools: str = ",".join(DESCRIPTIONS)
    """The tools that the model may be given, with commas between them. It always has finish."""

    @field_validator("tools")
    @classmethod
    def _are_known(cls, tools: str) -> str:
        names = [name.strip() for name in tools.split(",")]
        if others := [name for name in names if name not in DESCRIPTIONS]:
            raise unknown("tool", others[0], DESCRIPTIONS)
        return ",".join(names)


class Agent(Policy):
    def __init__(self, models: Models, /, **arguments: Any) -> None:
        try:
            self.arguments = AgentArguments(**arguments)
        except ValidationError as error:
            takes = ", ".join(AgentArguments.model_fields)
            raise InputError(f"--arg does not fit the agent: {explain(error)[1]} It takes: {takes}.") from None
        self._models, self._watch = models, ReplyWatch()
        self._allowed_tools = {*self.arguments.tools.split(","), "finish"}
        self._kind_of_memory = _memory_class(self.arguments.memory)

    def start(self, episode: Episode) -> None:
        self._episode, self._memory = episode, self._kind_of_memory()
        self._seen: Observation | None = None
        self._conversation: Conversation
        self._untold: dict[int, Observation] = {}
        """The last observation of each of today's hours that has had no feedback yet."""
        self._summary, self._turns = "", list[dict[str, str]]()

    def act(self, observation: Observation) -> list[Offer] | Question | Skill:
        if not {"ask", "where_is"} & self._allowed_tools:
            observation = replace(observation, questions_left=0)
        if before := self._take_in(observation):
            self._conversation.answer(telling.tool_result(before, observation), observation.view_jpeg)
            if telling.new_remarks(before, observation):
                self._conversation.answer_the_rest("This was not done, since the person has spoken.")
            elif before.due is not None and observation.due is None:
                self._conversation.answer_the_rest("This was not done, since the needs have fallen due.")
        else:
            self._conversation = self._begin(observation)
        action = self._conversation.next_action(observation, self.arguments.requests)
        if isinstance(action, Finish):
            self._summary = action.activity
            return action.offers()
        return action or []

    def replay(self, observation: Observation, notes: Notes) -> None:
        """The memory holds only what was observed, so a resumed run pays for no stored hour again."""
        self._take_in(observation)

    def learn(self, feedback: Feedback) -> None:
        for told in feedback.hours:
            if seen := self._untold.pop(told.hour, None):
                self._memory.remember(telling.hour_name(feedback.day, told.hour), telling.account(seen, told))
        self._seen, self._summary, self._turns = None, "", []
        if feedback.end_of_day:
            self._memory.sleep(self._ask_at_night)

    def explain(self) -> Notes:
        return telling.notes(self._summary, self._turns)

    def save(self, folder: Path) -> None:
        self._memory.save(folder)

    def load(self, folder: Path) -> None:
        self._memory.load(folder)

    def _take_in(self, observation: Observation) -> Observation | None:
        """Return the hour's previous observation, or None if this is its first."""
        before, self._seen = self._seen, observation
        self._untold[observation.hour] = observation
        if before and before.hour != observation.hour:
            self._memory.remember(telling.hour_name(before.day, before.hour), telling.situation(before))
            return None
        return before

    def _begin(self, seen: Observation) -> Conversation:
        """Put what changes least first: the tools and the rules, then the memory, and last the hour itself."""
        model, episode = self._models.agent, self._episode
        frames = telling.chosen_frames(seen, self.arguments.frames if model.sees() else 0)
        rules = Rules(episode.type, episode.max_offers, seen.due is not None, seen.questions_left > 0, bool(frames))
        system = f"{telling.rules_in_words(rules, seen.home)}\n{self.arguments.instructions}"
        tools = [tool for tool in tools_for(rules, seen.home.item_classes) if tool["name"] in self._allowed_tools]
        conversation = Conversation(model, system, tools, self._judged)
        if not isinstance(recalled := self._memory.recall(telling.situation(seen)), str):
            raise InputError(f"The memory's recall must return text, not {type(recalled).__name__}.")
        remembered = f"What you remember:\n{recalled}\n\n" if recalled else ""
        conversation.say(remembered + telling.present(seen), frames)
        self._summary, self._turns = "", conversation.turns
        return conversation

    def _ask_at_night(self, text: str) -> str:
        conversation = Conversation(self._models.agent, _NIGHT.text(), [], self._judged)
        conversation.say(text)
        self._summary = conversation.words()
        self._turns += conversation.turns
        return self._summary

    def _judged(self, reply: str, fault: str) -> None:
        self._models.usage["agent"].add(failures=int(bool(fault)))
        if mostly := self._watch.fault_after(usable=not fault):
            raise CooperaError(f"The agent model {mostly}. The last was {reply[:300]!r}. {fault}")


def _memory_class(name: str) -> type[Memory]:
    if name in MEMORIES:
        return MEMORIES[name]
    file, _, title = name.rpartition(":")
    if not file.endswith(".py"):
        raise InputError(f"{unknown('memory', name, MEMORIES)} Give your own as FILE.py:Class.")
    kind = getattr(import_source(file), title, None)
    if not (isinstance(kind, type) and issubclass(kind, Memory)):
        raise InputError(f"{file} has no subclass of coopera.Memory named {title!r}.")
    return kind
