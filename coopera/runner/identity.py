"""Records which code a run has, and sees to it that other code never takes its place unnoticed."""

from __future__ import annotations

from coopera.records.identity import PolicyIdentity
from coopera.records.settings import Settings
from coopera.records.version import commit, version
from coopera.robot.arguments import with_arguments
from coopera.robot.source import Source


def identify(settings: Settings, source: Source) -> PolicyIdentity:
    return PolicyIdentity(
        label=settings.label or with_arguments(settings.policy, settings.args),
        name=source.name,
        args=settings.args,
        source_hash=source.hash,
        version=version(),
        commit=commit(),
    )
