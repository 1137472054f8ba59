"""Gives a report its own frames, so that it shows them wherever it is sent."""

from __future__ import annotations

import base64
import hashlib
import io
import re
from pathlib import Path

from PIL import Image

from coopera.files.writing import atomic_write
from coopera.records.formats import HourRecord
from coopera.records.frames import decode_frame
from coopera.records.run_folder import RunFolder

_NAME = re.compile(r"[0-9a-f]{20}\.jpg")


class ReportFrames:
    def __init__(self) -> None:
        self._sources: dict[str, tuple[RunFolder, Path]] = {}

    def links(self, folder: RunFolder, record: HourRecord) -> list[str]:
        """Name an hour's frames by their content, so that a frame which several runs share is stored once."""
        links = []
        for file in folder.frame_files(record):
            if jpeg := folder.jpeg(file):
                links.append(f"frames/{hashlib.sha256(jpeg).hexdigest()[:20]}.jpg")
                self._sources[links[-1]] = folder, file
        return links

    def write(self, out: Path) -> None:
        """Copy the frames. With links in their place, drawing on a report's frame would change the run's."""
        for link, (folder, file) in self._sources.items():
            if not (out / link).exists():
                atomic_write(out / link, folder.jpeg(file) or b"")

    def remove_others(self, out: Path) -> None:
        """Remove the frames that only an earlier report showed."""
        for file in out.glob("frames/*.jpg"):
            if _NAME.fullmatch(file.name) and f"frames/{file.name}" not in self._sources:
                file.unlink()

    def embedded(self) -> dict[str, str]:
        """Return each frame at half its width as a data URL, by its link. A damaged one is left out."""
        urls = {}
        for link, (folder, file) in self._sources.items():
            try:
                size = folder.manifest.settings.sensors.resolution
                frame = Image.fromarray(decode_frame(folder.jpeg(file) or b"", size))
            except ValueError:
                continue
            frame.reduce(2).save(small := io.BytesIO(), "JPEG", quality=75)
            urls[link] = data_url(small.getvalue(), "jpeg")
        return urls


def data_url(image: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(image).decode()}"
