"""Measures how well free words are matched to activities, on the model-labelled phrases in activity_phrases.yaml.

.venv/bin/python scripts/results/activity_matching.py

The rule and its threshold were chosen on the tuning phrases, to give the most right matches less wrong ones.
"""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from coopera.env.recorded import EDITION
from coopera.files.yaml_file import YamlFile
from coopera.human.activity_matching import CLOSE, SKIP, ActivityMatcher
from coopera.human.repertoire import repertoire
from coopera.models.roles import Models
from coopera.records.presets import PRESETS


def outcomes(matcher: ActivityMatcher, phrases: dict[str, list[str]], threshold: float) -> Counter[str]:
    counts = Counter[str]()
    for group, some in phrases.items():
        for name, similarity in map(matcher.nearest, some):
            if similarity < threshold:
                counts["rightly skipped" if group == SKIP else "needlessly skipped"] += 1
            elif group == SKIP:
                counts["matched, though nothing fits"] += 1
            else:
                counts["right" if repertoire(EDITION).activities[name].group == group else "wrong group"] += 1
    return counts


def main() -> None:
    models, splits = Models(PRESETS["cpu"]), YamlFile(Path(__file__).with_name("activity_phrases.yaml")).data
    matcher = ActivityMatcher(lambda: models.embedder, repertoire(EDITION), {})
    for split, thresholds in (("tuning", (0.45, 0.5, 0.55, 0.6, 0.65)), ("held out", (CLOSE,))):
        for threshold in thresholds:
            print(split, threshold, dict(sorted(outcomes(matcher, splits[split], threshold).items())))


if __name__ == "__main__":
    main()
