"""Records which code a run has, and sees to it that other code never takes its place unnoticed."""

from __future__ import annotations

from coopera.errors import InputError
from coopera.records.formats import Manifest
from coopera.records.identity import Mend, PolicyIdentity
from coopera.records.settings import Settings
from coopera.records.version import commit, version
from coopera.robot.arguments import canonical, with_arguments
from coopera.robot.registry import BUILT_IN
from coopera.robot.remote.served import is_url
from coopera.robot.source import Source


def identify(settings: Settings, source: Source) -> PolicyIdentity:
    arguments = {**source.arguments, **settings.args}
    return PolicyIdentity(
        label=settings.label or with_arguments(source.name if is_url(settings.policy) else settings.policy, arguments),
        name=source.name,
        args=arguments,
        source_hash=source.hash,
        version=version(),
        commit=commit(),
    )


def check_heir(manifest: Manifest, settings: Settings, source: Source, *, mended: bool = False) -> None:
    """Refuse a policy that is neither the run's own code, wherever that is now, nor what has become of it in its place.

    `mended` is the user's word that code from elsewhere is what has become of it.
    """
    was, now, first = manifest.policy, identify(settings, source), manifest.settings.policy
    if was.name != now.name or (first in BUILT_IN) != (settings.policy in BUILT_IN):
        served = f", which serves {now.name}" * is_url(settings.policy)
        raise InputError(f"This run's policy is {was.label}, not {settings.policy}{served}.")
    if canonical(was.args) != canonical(now.args):
        ours, theirs = with_arguments(was.name, was.args), with_arguments(now.name, now.args)
        raise InputError(f"This run's policy is {ours}, not {theirs}. Serve it with the same --arg.")
    location, source_hash = manifest.policy_location, was.source_hash
    if location not in (None, source.location) and source_hash != source.hash and not mended:
        raise InputError(
            f"{source.location} is other code than this run's, which was at {location}. "
            "Mend that in its place, or if this is the mended policy, resume with --mended."
        )


def inherited(manifest: Manifest, source: Source, hours: int) -> Manifest:
    """Return the manifest of a run that goes on, after so many hours, with this source and this COOPERA."""
    was = manifest.policy
    code = {"source_hash": source.hash, "version": version(), "commit": commit()}
    until_now = {key: getattr(was, key) for key in code}
    mended = was.mended if until_now == code else (*was.mended, Mend(hours=hours, **until_now))
    now = was.model_copy(update={**code, "mended": mended})
    return manifest.model_copy(update={"policy": now, "policy_location": source.location})
