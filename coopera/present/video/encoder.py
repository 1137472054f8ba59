"""Streams frames to ffmpeg. The file appears only when it is complete."""

from __future__ import annotations

import contextlib
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

import imageio_ffmpeg
from PIL import Image

from coopera.errors import CooperaError

_FOR_BROWSERS = "-c:v libx264 -pix_fmt yuv420p -movflags +faststart -crf 19 -preset veryfast"


def encode(frames: Iterable[Image.Image], size: tuple[int, int], rate: int, out: Path) -> None:
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=".video-") as folder:
        draft = Path(folder).absolute() / "video.mp4"
        source = ["-f", "rawvideo", "-pix_fmt", "rgb24", "-s", f"{size[0]}x{size[1]}", "-r", str(rate), "-i", "-"]
        _ffmpeg([*source, *_FOR_BROWSERS.split(), str(draft)], (frame.tobytes() for frame in frames))
        if out.suffix.lower() == ".gif":  # a GIF takes two passes, since one pass would hold every frame in memory
            film, palette, draft = str(draft), str(draft.with_name("palette.png")), draft.with_suffix(".gif")
            _ffmpeg(["-i", film, "-vf", "palettegen", "-update", "1", palette])
            _ffmpeg(["-i", film, "-i", palette, "-lavfi", "paletteuse=dither=none", str(draft)])
        draft.replace(out)


def _ffmpeg(arguments: list[str], chunks: Iterable[bytes] = ()) -> None:
    command = [imageio_ffmpeg.get_ffmpeg_exe(), "-loglevel", "error", *arguments]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdin is not None
        with contextlib.suppress(BrokenPipeError):  # if ffmpeg has stopped, its own error is reported below
            for chunk in chunks:
                process.stdin.write(chunk)
        _, complaint = process.communicate()
    if process.returncode:
        raise CooperaError(f"ffmpeg could not write the video: {complaint.decode(errors='replace').strip()}")
