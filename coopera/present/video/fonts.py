"""Draws text in matplotlib's DejaVu Sans, with a system font for Chinese, Japanese and Korean."""

from __future__ import annotations

import logging
import re
import threading
import warnings
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import font_manager
from matplotlib.backends.backend_agg import RendererAgg
from PIL import Image

_EAST_ASIAN = re.compile(r"noto ?sans ?(cjk|sc)|wqy|sourcehansans|pingfang|hiragino sans gb|arial unicode|msyh", re.I)
_drawing = threading.Lock()  # a font must not be used by two threads at once


@cache
def families() -> tuple[str, ...]:
    """Return the font families to try, in order.

    The system's font files are searched, because matplotlib's own list misses fonts installed after its first use.
    """
    names = ["DejaVu Sans"]
    for path in sorted(path for path in font_manager.findSystemFonts() if _EAST_ASIAN.search(Path(path).name))[:1]:
        font_manager.fontManager.addfont(path)
        names.append(font_manager.get_font(path).family_name)
    return tuple(names)


def drawable(text: str) -> str:
    """Replace each character that no font has with a question mark, and warn once about how to get a font."""
    fonts = [font_manager.get_font(font_manager.findfont(family)) for family in families()]
    known = "".join(c if any(font.get_char_index(ord(c)) for font in fonts) else "?" for c in text)
    if known != text:
        _advise()
    return known


@cache
def _advise() -> None:
    advice = "For Chinese, Japanese and Korean on Debian or Ubuntu: sudo apt-get install fonts-wqy-microhei"
    logging.getLogger("coopera").warning("No installed font has all the characters of a caption. %s", advice)


@lru_cache(512)
def text_mask(text: str, pixels: float, widest: int) -> Image.Image:
    """Draw a line of text as a mask. The font is `pixels` high, and the text is shortened to fit `widest` pixels."""
    with _drawing, warnings.catch_warnings(action="ignore"):
        font, text = font_manager.FontProperties(list(families()), size=pixels), drawable(text)
        canvas: Any = RendererAgg(max(widest, 1), round(1.4 * pixels) + 1, 72)  # type: ignore[no-untyped-call]
        while (width := canvas.get_text_width_height_descent(text, font, False)[0] if text else 0) > max(widest, 0):
            text = text[: min(len(text) - 2, int(len(text) * widest / width))] + "…" if widest > pixels * 3 else ""
        canvas.draw_text(canvas.new_gc(), 0, 1.05 * pixels, text, font, 0)
        return Image.fromarray(np.array(canvas.buffer_rgba())[:, : int(width) + 2, 3])
