"""COOPERA: a long-horizon benchmark in which a home robot learns what one person needs.

Subclass `Policy` and run it with `coopera run --policy FILE.py:Class`, or drive the same benchmark yourself
through `gymnasium.make("coopera/Assist-v0")`.
"""

import gymnasium

from coopera.robot.policy import Episode, Feedback, Notes, Observation, Offer, Policy

__all__ = ["Episode", "Feedback", "Notes", "Observation", "Offer", "Policy"]

gymnasium.register("coopera/Assist-v0", entry_point="coopera.env.assist:AssistEnv")
