"""A policy that runs elsewhere: the protocol's messages, and the `Policy` that sends them."""

USUAL_TIMEOUT, MAX_TIMEOUT = 600.0, 1_000_000
