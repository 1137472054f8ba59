"""Reads what `coopera dataset` has exported, for the scripts that fit something to it."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from coopera.errors import InputError
from coopera.files.reading import read_json
from coopera.models.base import Floats
from coopera.models.image_encoder import ImageEncoder
from coopera.records.frames import decode_frames
from coopera.robot.pictures import picture
from coopera.runner.dataset.formats import ABOUT_FILE, Example, ExportInfo, examples_file
from coopera.sim.engine import FRAME_SIZE


def train_hours(dataset: Path, *, frames: bool) -> tuple[ExportInfo, list[Example]]:
    about = read_json(ExportInfo, dataset / ABOUT_FILE)
    if frames and about.look is None:
        raise InputError(f"{dataset} has no frames. Export it without --no-frames.")
    rows = sorted((row for _, row in examples_file(dataset, "train", about).read()), key=lambda row: row.key)
    if len({row.human_id for row in rows}) < 2:
        raise InputError(f"{dataset} needs two or more train people, so that one can be held out.")
    return about, rows


def encoded(folder: Path, rows: Sequence[Example], encoder: ImageEncoder) -> Floats:
    """Return one row of features for each hour. They are cached, so a script that was stopped can continue."""
    features = []
    for done, row in enumerate(rows, 1):
        frames = decode_frames([(folder / name).read_bytes() for name in row.frames_file_names], FRAME_SIZE)
        features.append(encoder.encode(picture(frames)))
        if done % 100 == 0:
            print(f"{done}/{len(rows)} hours encoded", file=sys.stderr)
    return np.array(features)
