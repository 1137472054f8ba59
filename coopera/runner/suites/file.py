"""Until its importers have moved to coopera.runner.sweep.file."""

from coopera.runner.sweep.file import RESULTS, SweepFile, read_suite_file, suite_names

SuiteFile = SweepFile
__all__ = ["RESULTS", "SuiteFile", "read_suite_file", "suite_names"]
