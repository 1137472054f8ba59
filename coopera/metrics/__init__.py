"""Every score, interval and comparison, worked out from stored records alone.

Hours are counted (`counts`), a day's counts give its figures (`scores`), and the figures of all people and days give
means and leads (`day_scores`). Run folders (`summary`, `compare`) and result files (`results`) both go this way.
"""
