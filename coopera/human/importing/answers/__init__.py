"""Reads the answers to a questionnaire as survey tools export them."""
