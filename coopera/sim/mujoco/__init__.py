"""The MuJoCo engine, which is installed with COOPERA."""

import os
import sys

GL_BACKENDS = {"linux": ("egl", "osmesa", "glfw"), "darwin": ("cgl", "glfw")}.get(sys.platform, ("glfw",))
"""The OpenGL back ends that this operating system has. The first is the default."""
_SYNONYMS = {"glx": "glfw", "wgl": "glfw"}
_SYNONYMS |= dict.fromkeys(("", "1", "on", "true", "enable", "enabled"), GL_BACKENDS[0])
_named = os.environ.get("MUJOCO_GL", "").strip().lower()  # MuJoCo also ignores case and spaces
GL_BACKEND = _SYNONYMS.get(_named, _named)

# MuJoCo loads an OpenGL back end when it is imported. Skills need none, so it is disabled here, and the cameras open
# their own when they are first used.
_chosen = os.environ.get("MUJOCO_GL")
os.environ["MUJOCO_GL"] = "disable"
try:
    import mujoco  # noqa: F401
finally:  # a process that is started later must still be able to render
    del os.environ["MUJOCO_GL"]
    if _chosen:
        os.environ["MUJOCO_GL"] = _chosen
