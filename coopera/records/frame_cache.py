"""Every policy meets the same frames, so each hour's are rendered once on a machine."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Callable, Sequence
from functools import cache

from coopera.cache import cached
from coopera.paths import data_folder
from coopera.records.frames import encode_frame
from coopera.seeds import digest
from coopera.sim.caching import code_digest
from coopera.sim.engine import Image


def cached_frames(key: str, render: Callable[[], Sequence[Image]]) -> list[bytes]:
    """Return an hour's frames as JPEG files."""

    def archived() -> bytes:
        with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
            for number, frame in enumerate(render()):
                archive.writestr(str(number), encode_frame(frame))
        return content.getvalue()

    with zipfile.ZipFile(io.BytesIO(cached("frames", digest(key, _drawing_code()), archived))) as archive:
        return [archive.read(name) for name in archive.namelist()]


@cache
def _drawing_code() -> str:
    rules = sorted([data_folder("scenes") / "looks.yaml", *data_folder("scenes").glob("*/variation.yaml")])
    return digest(code_digest("sim/**/*.py", "records/frames.py"), [path.read_bytes() for path in rules])
