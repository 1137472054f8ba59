"""The policy interface, the COOPERA method in its parts, and the controls."""
