"""The first baseline to try: one chat model that sees the frames, and keeps notes on the person.

    export OPENAI_BASE_URL=http://127.0.0.1:8000/v1       # any OpenAI-compatible server; OPENAI_API_KEY if it has one
    coopera run --policy examples/chat_policy.py:Chat --arg model=NAME

It makes one request an hour, and one a night to rewrite its notes. tune_chat_prompt.py tunes INSTRUCTIONS.
"""

import base64
import io
import json
import os

import numpy as np
from openai import OpenAI
from PIL import Image

from coopera import Notes, Offer, Policy, report_usage

INSTRUCTIONS = """\
You are a home robot. Each hour a person begins an activity, and you see its first task.
Work out what the activity is, and which things this person will want for the rest of it.
People differ, so trust what you have learnt about this one over what is usual.
Leave out the thing that they are already using. A thing that is not wanted counts against you."""

NOTE_TAKING = """\
You are a home robot, and keep notes on one person, so that you can bring them what they will want.
Rewrite your notes with what you have just been told. Keep what still holds. For each activity say how to recognise it,
and what they want for it. Note their likings, and whether those depend on the time, the weekday or the hour before.
Reply with the notes alone, in at most 400 words."""

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


class Chat(Policy):
    """`frames` is how many of the five are sent, `width` their width in pixels, and `recent` how many past hours are
    quoted beside the notes. `options` goes into each request, as in `--arg 'options={"temperature": 0}'`."""

    def __init__(self, model, instructions=INSTRUCTIONS, frames=5, width=512, recent=13, options=None):
        self.model, self.instructions, self.options = model, instructions, options or {}
        self.frames, self.width, self.recent = frames, width, recent
        # The address and the key come from the environment, because the run folder keeps a policy's arguments.
        # The address is required, since the client would otherwise send the frames to OpenAI.
        if not os.environ.get("OPENAI_BASE_URL"):
            raise ValueError("Set OPENAI_BASE_URL to the model's server. OpenAI's is https://api.openai.com/v1")
        self.client = OpenAI(api_key=os.environ.get("OPENAI_API_KEY") or "none", max_retries=4, timeout=120)

    def start(self, episode):
        self.episode, self.account = episode, Notes()
        self.people = {}

    def act(self, observation):
        reply = self.ask(self.instructions, self.situation(observation), self.pictures(observation))
        try:
            guess, offers = read_reply(reply)
        except ValueError:
            report_usage(calls=0, failures=1)
            guess, offers = "", []
        self.account = Notes(guess, {"reply": reply[:2000]})
        return offers[: self.episode.max_offers - 1]  # the first task is the person's own

    def replay(self, observation, notes):
        """`act` changes no state here, so a resumed run need not repeat the request."""

    def learn(self, feedback):
        person = self.person(feedback.human_id)
        person["today"] += [account_of(hour, WEEKDAYS[person["days"] % 7]) for hour in feedback.hours]
        if feedback.end_of_day:
            told = "\n".join([f"Your notes:\n{person['notes']}\n\nToday:", *person["today"]])
            person["notes"] = self.ask(NOTE_TAKING, told)[:6000] or person["notes"]
            person.update(days=person["days"] + 1, past=self.latest(person), today=[])
        self.account = Notes(f"Notes of {len(person['notes'].split())} words", {"notes": person["notes"]})

    def explain(self):
        return self.account

    def save(self, folder):
        (folder / "people.json").write_text(json.dumps(self.people, indent=2))

    def load(self, folder):
        self.people = json.loads((folder / "people.json").read_text())

    def person(self, human_id):
        return self.people.setdefault(human_id, {"notes": "None yet.", "days": 0, "past": [], "today": []})

    def latest(self, person):
        return [*person["past"], *person["today"]][-self.recent :] if self.recent else []

    def situation(self, observation):
        """Return all the text that the model gets in this hour, except the instructions."""
        person, home = self.person(observation.human_id), observation.home
        lines = [f"Things in the home: {', '.join(home.item_classes)}."]
        if self.episode.type == 1:
            lines.append(f"The person is putting things on furniture, which is one of: {', '.join(home.surfaces)}.")
        lines += ["", "Your notes on the person:", person["notes"], ""]
        lines += ["Their latest hours:", *self.latest(person), ""] if self.latest(person) else []
        lines.append(f"Now it is {WEEKDAYS[person['days'] % 7]}, {observation.hour}:00.")
        lines += [f"The first task is: {observation.hint}."] if observation.hint else []
        thing = '{"item": "...", "target": "..."}' if self.episode.type == 1 else '{"item": "..."}'
        form = f'{{"activity": "...", "offers": [{thing}]}}'
        return "\n".join([*lines, f"Name up to {self.episode.max_offers - 1} things. Reply in JSON alone: {form}"])

    def pictures(self, observation):
        """Return evenly spaced frames as data URLs. The last frame is always among them."""
        frames, urls = observation.frames, []
        for index in sorted(np.linspace(len(frames) - 1, 0, min(self.frames, len(frames))).round().astype(int)):
            image, file = Image.fromarray(frames[index]), io.BytesIO()
            image.thumbnail((self.width, self.width))
            image.save(file, "JPEG", quality=90)
            urls.append(f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}")
        return urls

    def ask(self, instructions, text, pictures=()):
        images = [{"type": "image_url", "image_url": {"url": url}} for url in pictures]
        content = [*images, {"type": "text", "text": text}] if images else text
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": content}]
        request = {"seed": self.episode.seed, "max_completion_tokens": 2000, **self.options}
        reply = self.client.chat.completions.create(model=self.model, messages=messages, extra_body=request)
        tokens = (reply.usage.prompt_tokens, reply.usage.completion_tokens) if reply.usage else (0, 0)
        report_usage(tokens_in=tokens[0] or 0, tokens_out=tokens[1] or 0)
        return (reply.choices[0].message.content or "").rpartition("</think>")[2].strip()


def read_reply(reply):
    """Return the guessed activity and the offers. Models put fences and chatter round their JSON."""
    answer = json.JSONDecoder().raw_decode(reply, reply.index("{"))[0]
    if not isinstance(answer.get("offers"), list):
        raise ValueError("The reply has no list of offers.")
    offers = []
    for entry in answer["offers"]:
        item, target = (entry.get("item"), entry.get("target")) if isinstance(entry, dict) else (entry, None)
        if isinstance(item, str) and item.strip():
            offers.append(Offer(item[:100], target[:100] if isinstance(target, str) else None))
    return str(answer.get("activity") or "")[:200], list(dict.fromkeys(offers))


def account_of(hour, weekday):
    wanted = ", ".join(named(task) for task in hour.tasks if task.needed) or "nothing"
    refused = ", ".join(named(verdict.offer) for verdict in hour.verdicts if not verdict.approved)
    account = f"{weekday} {hour.hour}:00: {hour.intention}. First task: {hour.tasks[0].text}. Wanted: {wanted}."
    return f"{account} Did not want: {refused}." if refused else account


def named(thing):
    return f"{thing.item} on the {thing.target}" if thing.target else thing.item
