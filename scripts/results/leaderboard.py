"""Makes a shipped suite's results with `coopera evaluate`, and writes the docs' tables from results/.

    .venv/bin/python scripts/results/leaderboard.py [POLICY]... [--suite live] [--out runs/results]
    .venv/bin/python scripts/results/leaderboard.py --tables-only

Without a POLICY, it takes the references and the controls that have no language model. If it is stopped, the same
command continues.
"""

from __future__ import annotations

import argparse
import subprocess
import sys
from pathlib import Path

from coopera.editions import DEFAULT_SUITE, EDITIONS
from coopera.files.writing import atomic_write
from coopera.present.tables.leaderboard import with_current_tables
from coopera.records.results import RESULT_FILE
from coopera.robot.registry import BUILT_IN
from coopera.runner.sweep.file import RESULTS, read_suite_file, suite_names

ROOT = Path(__file__).parents[2]


def coopera(*arguments: object) -> None:
    if status := subprocess.call([sys.executable, "-m", "coopera", *map(str, arguments)]):
        sys.exit(status)


def usual_policies(suite: str) -> list[str]:
    file = read_suite_file(suite)
    fitting = {None, *file.values, "deadline" if EDITIONS[file.edition].hour.deadline else None}
    return [name for name, one in BUILT_IN.items() if not (one.roles or one.command) and one.made_for in fitting]


def make_results(policies: list[str], suite: str, out: Path) -> None:
    for policy in policies:
        coopera("evaluate", policy, "--suite", suite, "--out", out / policy)
        coopera("check-result", out / policy)
    for policy in policies:  # copied last, so that no run sees an edited checkout
        atomic_write(RESULTS / suite / f"{policy}.json", (out / policy / RESULT_FILE).read_bytes())


def write_tables() -> None:
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        text = page.read_text(encoding="utf-8")
        if (current := with_current_tables(text, sys.exit)) != text:
            atomic_write(page, current)
            print(f"Wrote {page}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("policies", nargs="*", metavar="POLICY")
    parser.add_argument("--suite", choices=suite_names(), default=DEFAULT_SUITE)
    parser.add_argument("--out", type=Path, default=Path("runs", "results"))
    parser.add_argument("--tables-only", action="store_true")
    arguments = parser.parse_args()
    if others := set(arguments.policies) - BUILT_IN.keys():
        parser.error(f"{min(others)} is not built in. Copy its result into {RESULTS / arguments.suite} yourself.")
    if not arguments.tables_only:
        policies = arguments.policies or usual_policies(arguments.suite)
        for name in policies:
            if (pattern := BUILT_IN[name].fitted) and not any(ROOT.glob(f"coopera/robot/{pattern}")):
                parser.error(f"{name} has no weights yet. docs/method.md says how to fit them.")
        make_results(policies, arguments.suite, arguments.out / arguments.suite)
    write_tables()


if __name__ == "__main__":
    main()
