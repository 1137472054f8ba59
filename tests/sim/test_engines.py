import ast
import subprocess
import sys
from pathlib import Path

import pytest

from coopera.sim import worker
from coopera.sim.engines import HABITAT_PYTHON, choose_engine
from tests.conftest import coopera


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
    assert "Taking the mujoco engine. Habitat does not start" in caplog.text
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
    assert list(lines) == ["GL", "furniture", "Habitat", "GPU", "models"]
    assert lines["GL"].startswith("ok")
    assert lines["furniture"].startswith("absent")
    assert "apt-get install sweethome3d-furniture" in lines["furniture"]
    assert "Unable to create context" in lines["Habitat"]
    assert "--model ROLE=hf/FOLDER" in lines["models"]
    assert "Habitat, models" in result.err


def test_habitats_process_needs_none_of_our_heavy_libraries_and_parses_as_python_3_9():
    code = f"""
import sys, types
sys.modules["coopera"] = types.ModuleType("coopera")
sys.modules["coopera"].__path__ = [{str(Path(worker.__file__).parents[1])!r}]
for name in ("pydantic", "gymnasium", "mujoco", "torch", "trimesh", "cv2", "platformdirs"):
    sys.modules[name] = None
import coopera.sim.skills, coopera.sim.cutaway, coopera.sim.wire, coopera.sim.visuals
import coopera.sim.habitat.retargeting, coopera.sim.habitat.kinematics
print(*(module.__file__ for name, module in sys.modules.items() if name.startswith("coopera.")), sep="\\n")
"""
    files = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.splitlines()
    assert len(files) > 15
    for file in files:
        tree = ast.parse(Path(file).read_text(), feature_version=(3, 9))
        assert not any(isinstance(node, ast.keyword) and node.arg == "strict" for node in ast.walk(tree)), file
