"""One conversation with the agent's model. It only ever grows at its end, so that a server's prefix cache is hit."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from coopera.models.chat import ChatModel, ChatReply, Message, Tool, ToolCall, image_part
from coopera.robot.agent.telling import call_in_words, turn
from coopera.robot.agent.tools import Action, BadCall, check_allowed, read_call
from coopera.robot.policy import Observation
from coopera.robot.skills import Wait

_TOKENS_OF_CALLS, _TOKENS_OF_WORDS = 500, 1200
_MOST_ERRORS = 5


class Conversation:
    def __init__(self, model: ChatModel, system: str, tools: list[Tool], judged: Callable[[str, str], None]) -> None:
        """`judged` is given each reply, and what was wrong with it or else an empty text."""
        self._model, self._tools, self._judged = model, tools, judged
        self._messages: list[Message] = []
        self._waiting: deque[tuple[ToolCall, Action | BadCall]] = deque()
        self._views: list[bytes] = []
        self._done: list[Action] = []
        self._requests = self._errors = 0
        self.turns: list[dict[str, str]] = []
        """The conversation as a run stores it."""
        self.say(system, role="system")

    def say(self, text: str, jpegs: Iterable[bytes] = (), role: str = "user") -> None:
        images = [image_part(jpeg, "jpeg") for jpeg in jpegs]
        content: Any = [{"type": "text", "text": text}, *images] if images else text
        self._messages.append({"role": role, "content": content})
        self.turns.append(turn(role, text, len(images)))

    def next_action(self, seen: Observation, most_requests: int) -> Action | None:
        """Return the first call that can be carried out, asking the model if there is none. None gives the hour up."""
        while self._errors < _MOST_ERRORS and (self._waiting or self._requests < most_requests):
            if not self._waiting:
                self._ask_for_calls()
                continue
            try:
                return self._checked(self._waiting[0][1], seen)
            except BadCall as fault:
                self._errors += 1
                self.answer(f"Error: {fault}")
        return None

    def answer(self, text: str, view: bytes = b"") -> None:
        """Give the first waiting call its result."""
        self.say(text, role="tool")
        self._messages[-1]["tool_call_id"] = self._waiting.popleft()[0].id
        if view:
            self._views.append(view)

    def answer_the_rest(self, text: str) -> None:
        while self._waiting:
            self.answer(text)

    def words(self) -> str:
        """Ask for a reply in words."""
        words = self._reply(_TOKENS_OF_WORDS).words.strip()
        self._judged(words, "" if words else "The reply had no words.")
        return words

    def _checked(self, action: Action | BadCall, seen: Observation) -> Action:
        if isinstance(action, BadCall):
            raise action
        check_allowed(action, seen)
        is_listening = isinstance(action, Wait) and seen.due is not None
        if self._done[-2:] == [action, action] and not is_listening:  # Small models get stuck in a loop.
            raise BadCall("You have just made this call twice. Do something else, or call finish.")
        self._done.append(action)
        return action

    def _ask_for_calls(self) -> None:
        if self._views:  # OpenAI takes no image in a tool's result.
            self.say("This is what your camera saw.", self._views)
            self._views = []
        reply, fault = self._reply(_TOKENS_OF_CALLS), ""
        for call in reply.calls:
            try:
                self._waiting.append((call, read_call(call, self._tools)))
            except BadCall as error:
                self._waiting.append((call, error))
                fault = str(error)
        if not reply.calls:
            fault = "The reply was cut off." if reply.cut_off else "The reply had no tool call that could be read."
        self._judged(self.turns[-1]["text"], fault)
        if not reply.calls:
            self._errors += 1
            self.say(f"Error: {fault} Call a tool. If you have nothing more to do, call finish.")

    def _reply(self, max_tokens: int) -> ChatReply:
        reply = self._model.chat(self._messages, self._tools, max_tokens=max_tokens)
        self._requests += 1
        self._messages.append(reply.message)
        calls_apart = map(call_in_words, reply.calls) if "tool_calls" in reply.message else ()
        self.turns.append(turn("assistant", "\n".join([reply.words, *calls_apart]).strip()))
        return reply
