"""A policy that runs elsewhere: the protocol's messages, and the `Policy` that sends them."""
