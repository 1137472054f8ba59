"""Reads from an hour's frames where the person is, what they hold and do, and who they are."""
