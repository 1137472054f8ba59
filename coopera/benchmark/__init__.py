"""Settings, the Gymnasium env, the runner, the run folder and the scores."""
