"""Read runs into pandas, and give a metric of your own the benchmark's intervals.

python examples/own_metric.py RUNS [OTHER_RUNS]

Each argument is one policy's run, or a folder of them.
"""

import sys

import pandas

import coopera


def first_offer_met(hours: list[coopera.HourRecord]) -> float | None:
    """Among a day's hours that have an offer, give the share in which the first offer met a need."""
    firsts = []
    for hour in hours:
        for candidate, met in zip(hour.candidates, coopera.helped(hour), strict=True):
            if candidate.was_offered:
                firsts.append(met)
                break
    return sum(firsts) / len(firsts) if firsts else None


runs = coopera.load_runs(sys.argv[1])
needs = pandas.DataFrame(row for run in runs for row in run.needs())
print("Most often missed:", needs[~needs.met].item.value_counts().head(3).to_dict())
print("First offer met a need:", coopera.measure(first_offer_met, runs, share=True))
for other in sys.argv[2:]:
    print(f"Lead over {other}:", coopera.lead(first_offer_met, runs, other, share=True))
