"""Train PPO from Stable-Baselines3 on the train people, and run the result as a policy.

python examples/train_ppo.py --steps 100000 --out ppo.zip
coopera run --human olga --no-frames --policy examples/train_ppo.py:Trained --arg file=ppo.zip

The agent sees no frames, so it can learn only what people often need, and when.
"""

import argparse

import gymnasium
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.evaluation import evaluate_policy
from stable_baselines3.common.monitor import Monitor

import coopera


def make_env(split):
    # Hourly feedback rewards each step with its own assist F1, which is easier to learn from than one reward a day.
    return Monitor(coopera.FixedSize(gymnasium.make("coopera/Assist-v1", split=split, frames=False, feedback="hourly")))


def hourly_f1(model, env, episodes):
    env.reset(seed=0)
    rewards, hours = evaluate_policy(model, env, episodes, deterministic=False, return_episode_rewards=True)
    return sum(rewards) / sum(hours)


def train(steps, out, episodes=10):
    # An offer changes no later hour, so nothing is gained by looking ahead.
    model = PPO(
        "MultiInputPolicy",
        make_env("train"),
        gamma=0,
        n_steps=512,
        batch_size=128,
        n_epochs=4,
        learning_rate=3e-3,
        seed=0,
    )
    # Begin with about four offers an hour, and not with half of the catalogue.
    torch.nn.init.constant_(model.policy.action_net.bias, -3.5)
    dev = make_env("dev")
    before = hourly_f1(model, dev, episodes)
    model.learn(steps).save(out)
    print(f"An hour's assist F1 on the dev people: {before:.3f} before, {hourly_f1(model, dev, episodes):.3f} after.")


class Trained(coopera.Policy):
    def __init__(self, file="ppo.zip"):
        self.model = PPO.load(file)

    def start(self, episode):
        self.encoding = coopera.Encoding(episode.type)

    def act(self, observation):
        action, _ = self.model.predict(self.encoding.arrays(observation))
        return self.encoding.offers(action)

    def learn(self, feedback):
        self.encoding.learn(feedback)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--out", default="ppo.zip")
    train(**vars(parser.parse_args()))
