"""Scores laid out as tables: for the terminal, a spreadsheet, a paper and the leaderboard."""
