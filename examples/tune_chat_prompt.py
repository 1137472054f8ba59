"""Tunes the agent's instructions on the train people, with DSPy. It needs `pip install '.[dspy]'`.

    python examples/tune_chat_prompt.py --model NAME --out tuned.txt
    coopera run --edition 1 --policy agent --model agent=openai/NAME --arg "instructions=$(cat tuned.txt)"

The untuned agent first lives with some train people of edition 1, where an hour takes one request. DSPy's GEPA then has
a model read the mistakes on half of these people and rewrite the instructions, and picks the best on the rest.
"""

import argparse
import copy
import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import gymnasium

from coopera import Episode
from coopera.env.spaces import to_observation
from coopera.models.roles import Models
from coopera.models.served.server import Server
from coopera.records.frames import encode_frame
from coopera.robot.agent.policy import Agent

os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "true")  # or DSPy downloads a price list
try:
    import dspy
except ImportError:
    sys.exit("This needs DSPy. In COOPERA's folder, type: pip install '.[dspy]'")


def train_people():
    command = [sys.executable, "-m", "coopera", "humans", "list", "--edition", "1", "--split", "train", "--json"]
    return [person["id"] for person in json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)]


def copy_of(agent, models):
    """A copy has a memory of its own, and shares the model."""
    return copy.deepcopy(agent, {id(models): models, id(models.agent): models.agent})


def live_with(person, models, moments, **settings):
    """Return an example for each hour that had needs. `moments` gets the agent as it then was, and what it saw."""
    agent, examples, ended = Agent(models), [], False
    agent.start(Episode(seed=0, type=2, max_offers=5, days=settings["days"]))
    with gymnasium.make("coopera/Assist-v0", edition=1, humans=person, judge="none", **settings) as env:
        seen, _ = env.reset()
        while not ended:
            observation = to_observation(seen)
            observation = replace(observation, frames=(), jpegs=tuple(map(encode_frame, observation.frames)))
            moments[f"{person}, day {observation.day}, {observation.hour}:00"] = copy_of(agent, models), observation
            seen, _, ended, _, info = env.step(agent.act(observation))
            if feedback := info.get("feedback"):
                agent.learn(feedback)
                for hour in feedback.hours:
                    if needs := {task.item for task in hour.tasks if task.needed}:
                        key = f"{person}, day {feedback.day}, {hour.hour}:00"
                        examples.append(dspy.Example(hour=key, needs=needs, plan=hour.intention).with_inputs("hour"))
    return examples


class AsTheAgentAsks(dspy.Adapter):
    """Has the agent itself play the hour again, so that what is tuned is what will run."""

    def __init__(self, models, moments):
        super().__init__()
        self.models, self.moments = models, moments

    def __call__(self, lm, lm_kwargs, signature, demos, inputs):
        then, observation = self.moments[inputs["hour"]]
        agent = copy_of(then, self.models)
        agent.arguments = agent.arguments.model_copy(update={"instructions": signature.instructions})
        offers = agent.act(observation)
        told = [turn["text"] for turn in agent.explain().details["conversation"] if turn["role"] != "system"]
        return [{"conversation": "\n\n".join(told), "offers": [offer.item.lower() for offer in offers]}]


def f1(example, prediction, *_):
    """Return an hour's F1, by exact names, and the words from which the instructions are rewritten."""
    offered = set(prediction.offers)
    missed, unwanted = (", ".join(sorted(s)) or "nothing" for s in (example.needs - offered, offered - example.needs))
    return dspy.Prediction(
        score=2 * len(offered & example.needs) / (len(offered) + len(example.needs)),
        feedback=f"The person meant to {example.plan}. Missed: {missed}. Unwanted: {unwanted}. "
        "The robot will serve other people, so the instructions must hold no one person's tastes.",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", required=True, help="the agent's model, at OPENAI_BASE_URL")
    parser.add_argument("--writer", help="the model there that rewrites the instructions (default: the same)")
    parser.add_argument("--out", required=True, type=Path, help="a new text file")
    parser.add_argument("--people", type=int, default=6, help="how many train people, at least 2 (default: 6)")
    parser.add_argument("--days", type=int, default=3, help="with each (default: 3)")
    parser.add_argument("--hours", default="9-21")
    parser.add_argument("--requests", type=int, default=1500, help="about how many the search makes (default: 1500)")
    parser.add_argument("--no-frames", dest="frames", action="store_false", help="for a model that cannot see")
    given = parser.parse_args()
    if given.out.exists() or not given.out.parent.is_dir():
        parser.error(f"--out must be a new file in a folder that exists, not {given.out}.")
    if not os.environ.get("OPENAI_BASE_URL"):
        parser.error("set OPENAI_BASE_URL to the model's server.")
    if not 2 <= given.people <= len(people := train_people()):
        parser.error("--people must be at least 2, and at most the number of train people.")

    models, moments, lived = Models({"agent": f"openai/{given.model}"}), {}, []
    for person in people[: given.people]:
        print(f"Living with {person}", file=sys.stderr)
        lived.append(live_with(person, models, moments, days=given.days, hours=given.hours, frames=given.frames))
    studied, held_out = ([example for hours in lived[half::2] for example in hours] for half in (0, 1))

    server = Server().completed("agent")
    address = {"api_base": server.url, "api_key": server.key.get_secret_value() or "none"}
    writer = dspy.LM(f"openai/{given.writer or given.model}", **address, model_type="chat", cache=False)
    dspy.configure(lm=writer, adapter=AsTheAgentAsks(models, moments))
    search = dspy.GEPA(f1, max_metric_calls=given.requests, reflection_lm=writer, track_stats=True)
    program = dspy.Predict(dspy.Signature("hour -> conversation, offers", Agent(models).arguments.instructions))
    tuned = search.compile(program, trainset=studied, valset=held_out)
    scores = tuned.detailed_results.val_aggregate_scores
    if max(scores) <= scores[0]:
        sys.exit(f"No prompt beat the untuned one's {scores[0]:.2f}, so none is written. Look for errors above.")
    given.out.write_text(tuned.signature.instructions + "\n", encoding="utf-8")
    print(f"Mean F1 of {len(held_out)} held-out hours: {scores[0]:.2f} untuned, and {max(scores):.2f} tuned.")
    print(f"Those hours chose among {len(scores)} prompts, so judge {given.out} on the dev people.")


if __name__ == "__main__":
    main()
