"""Reads real people's diaries, short personas and questionnaire answers."""
