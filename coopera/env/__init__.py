"""One hour of the benchmark (hour.py), and the Gymnasium environment round it (assist.py)."""
