"""Every score, interval and comparison, worked out from stored records alone.

Hours are counted (`counts`), and a day's counts give its figures (`scores`). The figures of all people and days give
means and leads (`day_scores`), and those make a policy's row in a table (`rows`). Run folders (`compare`) and result
files (`results`) both go this way.
"""
