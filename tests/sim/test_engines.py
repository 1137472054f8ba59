import ast
import contextlib
import gc
import os
import signal
import subprocess
import sys
import time
import venv
import weakref
from pathlib import Path

import psutil
import pytest

from coopera.errors import InputError
from coopera.sim import furniture_package, worker
from coopera.sim.engine import SkillError
from coopera.sim.engines import HABITAT_PYTHON, choose_engine, find_habitat, open_engine, shared_process
from coopera.sim.process import EngineDied, EngineProcess
from tests.conftest import begun, coopera


@pytest.fixture
def crashing_python(tmp_path, monkeypatch):
    (tmp_path / "python").write_text("#!/bin/sh\necho 'WindowlessContext: Unable to create context' >&2\nexit 1\n")
    (tmp_path / "python").chmod(0o755)
    monkeypatch.setenv(HABITAT_PYTHON, str(tmp_path / "python"))


@pytest.mark.habitat
def test_auto_takes_habitat_when_it_is_usable():
    assert choose_engine("auto") == "habitat"


def test_auto_falls_back_and_a_named_engine_says_why_not(crashing_python, tmp_path, caplog):
    assert choose_engine("auto") == "mujoco"
    assert "Using the mujoco engine instead of Habitat. Habitat does not start" in caplog.text
    result = coopera("run", "--engine", "habitat", "--out", tmp_path / "run")
    assert result.status == 2
    assert "Unable to create context" in result.err
    assert not (tmp_path / "run").exists()


def test_doctor_names_each_fault_and_its_fix(crashing_python, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
    result = coopera("doctor")
    lines = {line[8:].partition(":")[0]: line for line in result.out.splitlines()}
    assert result.status == 2
    assert list(lines) == ["GL", "Vulkan", "furniture", "Habitat", "GPU", "models"]
    assert lines["GL"].startswith("ok")
    assert lines["furniture"].startswith("absent")
    assert "COOPERA_FURNITURE=none" in lines["furniture"]
    assert "Unable to create context" in lines["Habitat"]
    assert "--model ROLE=hf/FOLDER" in lines["models"]
    assert "Habitat, models" in result.err


def test_all_that_habitats_python_lacks_is_named_with_the_command(tmp_path, monkeypatch):
    venv.create(tmp_path)
    monkeypatch.setenv(HABITAT_PYTHON, str(tmp_path / "bin" / "python"))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    with pytest.raises(InputError, match=r"lacks habitat-sim, habitat-lab, .*hydra-core.* --no-deps -r .*\.txt"):
        find_habitat()


@pytest.mark.parametrize(
    ("ending", "said"),
    [("raise KeyError('the cause')", "KeyError: 'the cause'"), ("os.kill(os.getpid(), 9)", "Killed")],
)
def test_a_dead_engine_shows_its_error_and_none_of_its_chatter(tmp_path, monkeypatch, ending, said):
    (tmp_path / "sitecustomize.py").write_text(f"""
import atexit, os, sys, types
class Engine:
    def look(self):
        print("chatter at work")
    def check(self):
        {ending}
def create():
    print("chatter at the start")
    atexit.register(print, "chatter at the end")
    return Engine()
sys.modules["coopera.sim.noisy.engine"] = types.SimpleNamespace(create=create)
""")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with contextlib.closing(EngineProcess("noisy", sys.executable)) as engine:
        engine.look()
        with pytest.raises(EngineDied, match=said) as death:
            engine.check()
    assert "chatter" not in str(death.value)


def test_habitats_process_needs_none_of_our_heavy_libraries_and_parses_as_python_3_9():
    code = f"""
import sys, types
sys.modules["coopera"] = types.ModuleType("coopera")
sys.modules["coopera"].__path__ = [{str(Path(worker.__file__).parents[1])!r}]
for name in ("pydantic", "gymnasium", "mujoco", "torch", "trimesh", "cv2", "platformdirs"):
    sys.modules[name] = None
import coopera.sim.skills, coopera.sim.cutaway, coopera.sim.wire, coopera.sim.visuals
import coopera.sim.habitat.retargeting, coopera.sim.habitat.kinematics
coopera.cache.disk_cache("arm-plans")
print(*(module.__file__ for name, module in sys.modules.items() if name.startswith("coopera.")), sep="\\n")
"""
    files = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.splitlines()
    assert len(files) > 15
    for file in files:
        tree = ast.parse(Path(file).read_text(), feature_version=(3, 9))
        assert not any(isinstance(node, ast.keyword) and node.arg == "strict" for node in ast.walk(tree)), file


def test_a_shared_process_serves_the_next_run_unless_it_has_died_or_the_environment_has_changed(monkeypatch):
    def pid():
        with open_engine("mujoco") as engine:
            return engine.pid

    with shared_process():
        first = pid()
        assert pid() == first
        monkeypatch.setenv("COOPERA_FURNITURE", "NONE")
        second = pid()
        os.kill(second, signal.SIGKILL)
        os.waitid(os.P_PID, second, os.WEXITED | os.WNOWAIT)
        third = pid()
    assert len({first, second, third}) == 3
    assert not any(map(psutil.pid_exists, (first, second, third)))


def test_a_frozen_engine_is_stopped_and_an_idle_one_is_not(monkeypatch):
    monkeypatch.setenv("COOPERA_ENGINE_TIMEOUT", "1")
    with contextlib.closing(EngineProcess("mujoco", sys.executable)) as engine:
        process = psutil.Process(engine.pid)
        process.suspend()
        time.sleep(2.5)
        assert process.status() == psutil.STATUS_STOPPED
        with pytest.raises(EngineDied, match=r"no answer to `load` in 1 seconds.*COOPERA_ENGINE_TIMEOUT"):
            engine.load(bytes(1_000_000))  # more than a pipe holds
    monkeypatch.setenv("COOPERA_ENGINE_TIMEOUT", "soon")
    with pytest.raises(InputError, match="whole number of seconds"):
        EngineProcess("mujoco", sys.executable)


@pytest.mark.skipif(sys.platform != "linux", reason="These are Linux's backends.")
@pytest.mark.parametrize(
    ("environment", "said"),
    [
        ({"MUJOCO_GL": " EGL"}, "renders"),
        ({"MUJOCO_GL": "glx"}, "This back end needs a display"),
        ({"MUJOCO_GL": "vulkan"}, "choose from egl, osmesa, glfw"),
        ({"MUJOCO_GL": "egl", "MUJOCO_EGL_DEVICE_ID": "99"}, "MUJOCO_EGL_DEVICE_ID is '99'"),
        ({"MUJOCO_GL": "egl", "PYOPENGL_PLATFORM": "osmesa"}, "Unset PYOPENGL_PLATFORM"),
    ],
)
def test_a_gl_setting_is_read_as_mujoco_reads_it_and_a_fault_gets_its_own_advice(environment, said):
    code = """
import sys, types
sys.modules["coopera"] = types.ModuleType("coopera")
sys.modules["coopera"].__path__ = sys.argv[1:]
from coopera.sim.mujoco.gl import InputError, open_gl
try:
    open_gl().free()
    print("renders")
except InputError as error:
    print(error)
"""
    usual = {name: value for name, value in os.environ.items() if not name.endswith(("DISPLAY", "GL_PLATFORM"))}
    command = [sys.executable, "-c", code, Path(worker.__file__).parents[1]]
    printed = subprocess.run(command, env=usual | environment, capture_output=True, text=True, check=True).stdout
    assert (said in printed, "apt-get" in printed) == (True, False), printed


def test_a_furniture_folder_that_is_named_must_hold_the_package(tmp_path, monkeypatch):
    monkeypatch.setenv("COOPERA_FURNITURE", str(tmp_path / "typo"))
    with pytest.raises(InputError, match="typo, which is not a folder"):
        furniture_package.package_folder()
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("COOPERA_FURNITURE", "~")
    for name in furniture_package.LIBRARIES.values():
        with pytest.raises(InputError, match=f"lacks {name}.sh3f"):
            furniture_package.package_folder()
        (tmp_path / f"{name}.sh3f").touch()
    assert furniture_package.package_folder() == tmp_path
    monkeypatch.setenv("COOPERA_FURNITURE", "None")
    assert furniture_package.package_folder() is None


def test_a_failed_skill_does_not_keep_its_callers_objects_alive(studio):
    def fail(engine):
        frames = set()
        with contextlib.suppress(SkillError):
            engine.pick(next(iter(studio.items)))
            pytest.fail("Fetch has picked up an item from its dock.")
        return weakref.ref(frames)

    with open_engine("mujoco") as engine:
        begun(engine, studio, next(piece.station for piece in studio.pieces.values() if piece.station))
        gc.disable()
        try:
            assert fail(engine)() is None
        finally:
            gc.enable()
