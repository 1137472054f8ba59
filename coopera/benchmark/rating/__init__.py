"""Real people's verdicts on a run: what they are asked, what they answered, and what that comes to."""
