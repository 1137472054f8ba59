"""Whether the simulated humans are believable. docs/humans.md gives the methods and the figures."""
