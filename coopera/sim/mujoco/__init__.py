"""The embedded engine."""

import os
import sys

GL_BACKENDS = {"linux": ("egl", "osmesa", "glfw"), "darwin": ("cgl", "glfw")}.get(sys.platform, ("glfw",))
"""Those of this system, the default first."""
_SYNONYMS = {"glx": "glfw", "wgl": "glfw"}
_SYNONYMS |= dict.fromkeys(("", "1", "on", "true", "enable", "enabled"), GL_BACKENDS[0])
_named = os.environ.get("MUJOCO_GL", "").strip().lower()  # as MuJoCo reads it
GL_BACKEND = _SYNONYMS.get(_named, _named)

# MuJoCo picks its GL backend on import. Skills need none, so the cameras make their own context when asked.
_chosen = os.environ.get("MUJOCO_GL")
os.environ["MUJOCO_GL"] = "disable"
try:
    import mujoco  # noqa: F401
finally:  # a process that is started later must still be able to render
    del os.environ["MUJOCO_GL"]
    if _chosen:
        os.environ["MUJOCO_GL"] = _chosen
