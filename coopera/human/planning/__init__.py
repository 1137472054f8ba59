"""Plans a simulated human's hour: the intention, its items, and the tasks in a given home."""
