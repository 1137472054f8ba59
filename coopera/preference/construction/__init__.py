"""Makes data sets from the recorded hours, with model-labelled choices.

`preferences build` uses `situations`, `actions`, `scenarios` and `labeller`. Edition 1's starter set is made from
`recipe`, `moments` and `wishes`, by scripts/recording/record_preferences.py.
"""
