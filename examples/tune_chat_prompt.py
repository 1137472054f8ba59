"""Tunes the instructions of chat_policy.py on the train people, with DSPy. It needs `pip install '.[dspy]'`.

    python examples/tune_chat_prompt.py --model NAME --out tuned.txt
    coopera run --policy examples/chat_policy.py:Chat --arg model=NAME \\
        --arg "instructions=$(cat tuned.txt)" --label tuned

The untuned policy first lives with some train people, and each hour's request is kept with what was needed. DSPy's GEPA
then has a model read the mistakes on half of these people and rewrite the instructions, and picks the best on the rest.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

import gymnasium
from chat_policy import INSTRUCTIONS, Chat, named, read_reply

from coopera import Episode, Observation
from coopera.robot.policy import HomeView

os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "true")  # or DSPy downloads a price list
try:
    import dspy
except ImportError:
    sys.exit("This needs DSPy. In COOPERA's folder, type: pip install '.[dspy]'")


def train_people():
    command = [sys.executable, "-m", "coopera", "humans", "list", "--edition", "1", "--split", "train", "--json"]
    return [person["id"] for person in json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)]


def live_with(person, chat, pictures, **settings):
    """Return an example for each hour that had needs. Its pictures go into `pictures`, under its `hour`."""
    examples, situations, ended = [], {}, False
    with gymnasium.make("coopera/Assist-v0", edition=1, humans=person, judge="none", **settings) as env:
        seen, _ = env.reset()
        while not ended:
            observation = Observation(**{**seen, "home": HomeView(**seen["home"])})
            key = f"{person}, day {observation.day}, {observation.hour}:00"
            situations[observation.hour], pictures[key] = (key, chat.situation(observation)), chat.pictures(observation)
            seen, _, ended, _, info = env.step(chat.act(observation))
            if feedback := info.get("feedback"):
                chat.learn(feedback)
                for hour in feedback.hours:
                    key, situation = situations[hour.hour]
                    if needs := {named(task) for task in hour.tasks if task.needed}:
                        example = dspy.Example(hour=key, situation=situation, needs=needs, intention=hour.intention)
                        examples.append(example.with_inputs("hour", "situation"))
    return examples


class AsThePolicyAsks(dspy.Adapter):
    """Sends the policy's own request in place of DSPy's, so that what is tuned is what will run."""

    def __init__(self, chat, pictures):
        super().__init__()
        self.chat, self.pictures = chat, pictures

    def __call__(self, lm, lm_kwargs, signature, demos, inputs):
        return [{"reply": self.chat.ask(signature.instructions, inputs["situation"], self.pictures[inputs["hour"]])}]


def f1(example, prediction, most):
    """Return an hour's F1, by exact names, and the words from which the instructions are rewritten."""
    try:
        offered = {named(offer).lower() for offer in read_reply(prediction.reply)[1][:most]}
    except ValueError:
        return dspy.Prediction(score=0.0, feedback="The reply was not the JSON that was asked for.")
    missed, unwanted = (", ".join(sorted(s)) or "nothing" for s in (example.needs - offered, offered - example.needs))
    return dspy.Prediction(
        score=2 * len(offered & example.needs) / (len(offered) + len(example.needs)),
        feedback=f"The person meant to {example.intention}. Missed: {missed}. Unwanted: {unwanted}. "
        "The robot will serve other people, so the instructions must hold no one person's tastes.",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", required=True, help="the policy's model, at OPENAI_BASE_URL")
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

    chat, episode, pictures, lived = Chat(given.model), Episode(seed=0, type=2, max_offers=5, days=given.days), {}, []
    for person in people[: given.people]:
        print(f"Living with {person}", file=sys.stderr)
        chat.start(episode)
        lived.append(live_with(person, chat, pictures, days=given.days, hours=given.hours, frames=given.frames))
    studied, held_out = ([example for hours in lived[half::2] for example in hours] for half in (0, 1))

    server = {"api_base": str(chat.client.base_url), "api_key": chat.client.api_key}
    writer = dspy.LM(f"openai/{given.writer or given.model}", **server, model_type="chat", cache=False)
    dspy.configure(lm=writer, adapter=AsThePolicyAsks(chat, pictures))
    search = dspy.GEPA(
        lambda example, prediction, *_: f1(example, prediction, episode.max_offers - 1),
        max_metric_calls=given.requests,
        reflection_lm=writer,
        track_stats=True,
    )
    program = dspy.Predict(dspy.Signature("hour, situation -> reply", INSTRUCTIONS))
    tuned = search.compile(program, trainset=studied, valset=held_out)
    scores = tuned.detailed_results.val_aggregate_scores
    if max(scores) <= scores[0]:
        sys.exit(f"No prompt beat the untuned one's {scores[0]:.2f}, so none is written. Look for errors above.")
    given.out.write_text(tuned.signature.instructions + "\n", encoding="utf-8")
    print(f"Mean F1 of {len(held_out)} held-out hours: {scores[0]:.2f} untuned, and {max(scores):.2f} tuned.")
    print(f"Those hours chose among {len(scores)} prompts, so judge {given.out} on the dev people.")


if __name__ == "__main__":
    main()
