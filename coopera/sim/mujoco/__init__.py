"""The embedded engine."""

import os
import sys

GL_BACKEND = os.environ.get("MUJOCO_GL") or {"linux": "egl", "darwin": "cgl"}.get(sys.platform, "glfw")

# MuJoCo picks its GL backend on import. Skills need none, so the cameras make their own context when asked.
_chosen = os.environ.get("MUJOCO_GL")
os.environ["MUJOCO_GL"] = "disable"
try:
    import mujoco  # noqa: F401
finally:  # a process that is started later must still be able to render
    del os.environ["MUJOCO_GL"]
    os.environ.update({"MUJOCO_GL": _chosen} if _chosen else {})
