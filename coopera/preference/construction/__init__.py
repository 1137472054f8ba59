"""Makes scenarios from the recorded hours, and has a model label them as the personas."""
