"""Opens an OpenGL context, or explains why that is not possible."""

from __future__ import annotations

import importlib
import os
from typing import Any

from coopera.errors import InputError, first_line
from coopera.sim.mujoco import GL_BACKEND, GL_BACKENDS


def open_gl() -> Any:
    if GL_BACKEND not in GL_BACKENDS:
        advice = f"Unset it, choose from {', '.join(GL_BACKENDS)}, or run with --no-frames."
        raise InputError(f"MUJOCO_GL={GL_BACKEND} is not an OpenGL back end of this system. {advice}")
    try:
        backend = importlib.import_module(f"mujoco.{GL_BACKEND}")
        context = backend.GLContext(16, 16)
        context.make_current()
        # GLFW warns of a failure, but does not raise.
        if GL_BACKEND == "glfw" and not backend.glfw.get_current_context():
            raise RuntimeError("no window could be opened")
    except Exception as error:  # a missing library can raise nearly any kind of error
        cause = first_line(error).rstrip(".")
        raise InputError(f"OpenGL cannot render (MUJOCO_GL={GL_BACKEND}: {cause}). {_advice(error)}") from None
    return context


def _advice(error: Exception) -> str:
    device = os.environ.get("MUJOCO_EGL_DEVICE_ID")
    if GL_BACKENDS[0] != GL_BACKEND and GL_BACKEND != "osmesa":
        return f"This back end needs a display. Unset MUJOCO_GL to render without one, through {GL_BACKENDS[0]}."
    if "PYOPENGL_PLATFORM" in str(error):
        return "Unset PYOPENGL_PLATFORM."
    if GL_BACKEND == "osmesa":
        return "Unset MUJOCO_GL, or on Debian or Ubuntu: sudo apt-get install libosmesa6"
    if GL_BACKEND != "egl":
        return "Run in a desktop session, or with --no-frames."
    if device is not None:
        return f"MUJOCO_EGL_DEVICE_ID is {device!r}. Unset it to use the first device that works."
    return "On Debian or Ubuntu, install Mesa: sudo apt-get install libegl1 libgl1 libopengl0 libgl1-mesa-dri"
