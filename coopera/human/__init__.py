"""The simulated human: profile, hourly planning and judging."""
