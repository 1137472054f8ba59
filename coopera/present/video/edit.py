"""Cuts an hour to a given number of frames, and works out what each frame shows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from coopera.home.geometry import Array
from coopera.present.video.beats import BETWEEN, DELIVERY, END, FIND, PRELUDE, Actor, Beat, Speech, ranked_beats
from coopera.present.video.camera import Camera, Take, in_the_picture
from coopera.present.video.commentary import Commentary, Status
from coopera.records.formats import Cast, HourRecord
from coopera.sim import posture
from coopera.sim.engine import TICK, Shot, Snapshot
from coopera.sim.fetch import ARM, unfolding
from coopera.sim.trajectory import Trajectory

MAIN_WINDOW = (0.9, 0.8)
"""The part of the main picture that the captions leave free for the actors. `Camera` explains the numbers."""
_INSET_WINDOW = (1.4, 0.85)
_HEADROOM = 0.3  # These metres are left free for a speech bubble, or for an arm that lifts an item.
_ARM_IS_OUT = 0.3
_UNHURRIED = 1.5  # The dull stretches are shown only once the story has this many times the time that it needs.
_EASING, _TURNING = 0.05, 0.2  # Movements, and turning to talk, are smoothed over this many seconds of video.


@dataclass(frozen=True)
class VideoFrame:
    """Everything that is needed to draw one frame of video."""

    snapshot: Snapshot
    shot: Shot
    inset: tuple[Actor, Shot] | None
    """The actor whom the main picture does not follow, and a shot of them."""
    speed: float
    """How many times faster than real time the video plays here."""
    after_cut: bool
    caption: str
    speech: Speech | None
    status: Status
    shows_eye: bool
    """Whether Fetch's own view is shown. It is not in a take in which the arm would fill it."""


@dataclass(frozen=True)
class _Clip:
    """A beat as a video plays it, with the tick of each frame. A tick may lie between two rows."""

    beat: Beat
    ticks: Array
    speed: float


def video_frames(cast: Cast, record: HourRecord, trajectory: Trajectory, count: int, rate: int) -> list[VideoFrame]:
    """Return exactly `count` frames of an hour, for a video of `rate` frames a second."""
    home, commentary = cast.home(record.home_id), Commentary(cast, record, trajectory)
    main, second, frames = Camera(home, MAIN_WINDOW), Camera(home, _INSET_WINDOW), list[VideoFrame]()
    for clips in _takes(_clips(ranked_beats(commentary), count, rate)):
        beat, ticks = clips[0].beat, np.concatenate([clip.ticks for clip in clips])
        snapshots = _at(trajectory, ticks, _EASING * rate)
        actors, spots = (
            in_the_picture(home, beat.subject, beat.framing, snapshots),
            [] if beat.spot is None else [beat.spot],
        )
        headroom = _HEADROOM if beat.speech or beat.kind is FIND else 0
        shots = main.film(Take(snapshots, len(ticks) / rate, actors, beat.framing, spots, headroom))
        insets: Sequence[tuple[Actor, Shot] | None] = [None] * len(ticks)
        if len(actors) == 1:
            other: Actor = "fetch" if beat.subject == "person" else "person"
            take = Take(snapshots, len(ticks) / rate, [other], "close" if other == "person" else "full")
            insets = [(other, shot) for shot in second.film(take)]
        shows_eye = sum(unfolding(snapshot.fetch[ARM]) > _ARM_IS_OUT for snapshot in snapshots) < len(snapshots) / 4
        playing = [clip for clip in clips for _ in clip.ticks]
        said = [_said(clip.beat, index / len(clip.ticks)) for clip in clips for index in range(len(clip.ticks))]
        for index, (clip, snapshot) in enumerate(zip(playing, _speaking(snapshots, said, rate), strict=True)):
            status = commentary.at(int(ticks[index]), closing=clip.beat.kind is END)
            words = clip.beat.told(ticks[index]), said[index], status
            frames.append(VideoFrame(snapshot, shots[index], insets[index], clip.speed, index == 0, *words, shows_eye))
    return frames


def _clips(ranked: list[Beat], count: int, rate: int) -> Iterator[_Clip]:
    """Keep the most telling beats that fit into `count` frames, and share the frames out among them."""
    kept, untold = ranked[:1], set[str]()
    for beat in ranked[1:]:
        pace = _UNHURRIED if beat.kind in (BETWEEN, PRELUDE) else 1
        if beat.item not in untold and pace * sum(one.seconds for one in (*kept, beat)) <= count / rate:
            kept.append(beat)
        elif beat.kind is DELIVERY:  # An errand is not begun unless its end is shown.
            untold.add(beat.item)
    beats = _without_overlaps(sorted(kept, key=lambda beat: (beat.kind is END, beat.key)))
    ends = np.cumsum([0, *_lengths(beats, count / rate)]) * rate
    for beat, frames in zip(beats, np.diff(ends.round()).astype(int), strict=True):
        speed = (beat.end - beat.start) * TICK * rate / frames
        yield _Clip(beat, np.linspace(beat.start, beat.end, frames, endpoint=beat.kind is END), speed)


def _without_overlaps(beats: list[Beat]) -> list[Beat]:
    """Where two beats share rows, part them between their keys, so that time never runs backwards."""
    for index in range(1, len(beats)):
        before, after = beats[index - 1 : index + 1]
        if before.end > after.start:
            row = min(max((before.end + after.start) // 2, before.key), after.key)
            beats[index - 1 : index + 1] = replace(before, end=row), replace(after, start=row)
    return beats


def _lengths(beats: list[Beat], seconds: float) -> Array:
    """Slow all beats alike until they fill the time. None gets slower than life before all have got there."""
    least = np.array([beat.seconds for beat in beats])
    lifelike = np.maximum([(beat.end - beat.start) * TICK for beat in beats], least)
    factors = np.sort([1, *lifelike / least])
    totals = np.minimum(np.outer(factors, least), lifelike).sum(axis=1)
    lengths = np.minimum(np.interp(seconds, totals, factors) * least, lifelike)
    return np.asarray(lengths * seconds / lengths.sum())


def _takes(clips: Iterator[_Clip]) -> list[list[_Clip]]:
    """Group clips into takes. Each is a take of its own, except that the camera stays on someone who talks on."""
    takes = [[next(clips)]]
    for clip in clips:
        before, beat = takes[-1][-1].beat, clip.beat
        if before.speech and beat.speech and (before.end, before.subject) == (beat.start, beat.subject):
            takes[-1].append(clip)
        else:
            takes.append([clip])
    return takes


def _said(beat: Beat, share: float) -> Speech | None:
    """Return what is being said when a share of a beat has been played."""
    ends = np.cumsum([speech.seconds for speech in beat.speech])
    return beat.speech[np.searchsorted(ends, share * ends[-1])] if beat.speech else None


def _speaking(snapshots: list[Snapshot], said: list[Speech | None], rate: int) -> list[Snapshot]:
    """Have the person turn to Fetch while either of them talks, and move their mouth while they do themselves."""
    attention = gaussian_filter1d([float(speech is not None) for speech in said], _TURNING * rate, mode="constant")
    seconds = np.arange(len(said)) / rate
    jaw = abs(np.sin(9 * seconds)) * (0.6 + 0.25 * np.sin(4 * seconds)) * attention
    jaw *= [speech is not None and speech.speaker == "person" for speech in said]
    faces = zip(snapshots, attention.tolist(), jaw.tolist(), strict=True)
    return [replace(snapshot, speaking=(turned, opened)) for snapshot, turned, opened in faces]


def _at(trajectory: Trajectory, ticks: Array, easing: float) -> list[Snapshot]:
    """Interpolate a trajectory at fractional ticks, and smooth the result over `easing` frames."""
    first = int(ticks.min())
    rows = trajectory[first : int(ticks.max()) + 2]
    fetch, human, moves = rows.fetch, rows.human.copy(), rows.moves.copy()
    human[:, posture.YAW], moves[:, :, 3:] = np.unwrap(human[:, posture.YAW]), np.unwrap(moves[:, :, 3:], axis=0)
    index, share = np.divmod(ticks - first, 1)
    before, after = index.astype(int), np.minimum(index.astype(int) + 1, len(rows) - 1)
    columns = ((c[before].T + share * (c[after] - c[before]).T).T for c in (fetch, human, moves))
    # Everything is smoothed alike, so that a held item stays in the hand.
    fetch, human, moves = (gaussian_filter1d(column, easing, axis=0, mode="nearest") for column in columns)
    return list(replace(rows, fetch=fetch, human=human, moves=moves))
