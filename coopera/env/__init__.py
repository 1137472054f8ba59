"""One hour of the benchmark (hour.py), the person in it (person.py), and the Gymnasium environment (assist.py)."""
