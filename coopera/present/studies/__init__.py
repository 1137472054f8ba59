"""Studies with real people: the pages on which they rate, match, annotate and play, and the rating sheet."""
