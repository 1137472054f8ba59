"""A set of runs. A file lists it, `episodes` and `jobs` expand it, and `driver` makes the runs that are missing."""
