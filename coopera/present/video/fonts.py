"""Draws text in matplotlib's DejaVu Sans, with a system font for Chinese, Japanese and Korean."""

from __future__ import annotations

import logging
import math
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


def wrapped(text: str, pixels: float, widest: float, *, is_bold: bool = False) -> list[str]:
    """Break a text into lines that fit `widest` pixels, in a font that is `pixels` high. Nothing is left out."""
    lines = [""]
    for word in text.split():
        longer = f"{lines[-1]} {word}".lstrip()
        if _width(longer, pixels, is_bold) <= widest:
            lines[-1] = longer
            continue
        lines.append("")
        for letter in word:  # A word may be longer than a line, and Chinese has no spaces.
            if lines[-1] and _width(lines[-1] + letter, pixels, is_bold) > widest:
                lines.append("")
            lines[-1] += letter
    return [line for line in lines if line]


@lru_cache(512)
def text_mask(text: str, pixels: float, *, is_bold: bool = False) -> Image.Image:
    """Draw a line of text as a mask, in a font that is `pixels` high."""
    width = math.ceil(_width(text, pixels, is_bold)) + 1
    with _drawing, warnings.catch_warnings(action="ignore"):
        canvas: Any = RendererAgg(width, round(1.4 * pixels) + 1, 72)  # type: ignore[no-untyped-call]
        canvas.draw_text(canvas.new_gc(), 0, 1.05 * pixels, drawable(text), _font(text, pixels, is_bold), 0)
        return Image.fromarray(np.array(canvas.buffer_rgba())[:, :, 3])


@lru_cache(8192)
def _width(text: str, pixels: float, is_bold: bool) -> float:
    with _drawing, warnings.catch_warnings(action="ignore"):
        canvas: Any = RendererAgg(1, 1, 72)  # type: ignore[no-untyped-call]
        return float(canvas.get_text_width_height_descent(drawable(text), _font(text, pixels, is_bold), False)[0])


def _font(text: str, pixels: float, is_bold: bool) -> font_manager.FontProperties:
    """A system's font may have no bold, so only a text that DejaVu Sans can show is set in bold."""
    bold = font_manager.FontProperties(families()[0], weight="bold", size=pixels)
    if is_bold and all(font_manager.get_font(font_manager.findfont(bold)).get_char_index(ord(c)) for c in text):
        return bold
    return font_manager.FontProperties(list(families()), size=pixels)
