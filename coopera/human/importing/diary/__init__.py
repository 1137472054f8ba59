"""The steps that turn a file of timed activities into the hours that a person spent awake at home."""
