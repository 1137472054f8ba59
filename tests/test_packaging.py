import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_a_wheel_holds_all_the_data_and_works_outside_the_checkout(tmp_path):
    source = shutil.copytree(ROOT, tmp_path / "source", ignore=shutil.ignore_patterns(".*", "runs", "build", "*-info"))
    build = f"from setuptools import build_meta; build_meta.build_wheel({str(tmp_path)!r})"
    subprocess.run([sys.executable, "-c", build], cwd=source, capture_output=True, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    data = [
        path
        for pattern in ("*.json", "*.jsonl", "*.jpg", "*.npz", "*.yaml", "*.txt", "*.html", "*.css", "*.js")
        for path in source.glob(f"[chrs]*/**/{pattern}")
        if not path.is_relative_to(source / "scripts")
    ]
    wanted = {Path("coopera", str(path.relative_to(source)).removeprefix("coopera/")) for path in data}
    assert len(wanted) > 20
    assert [path for path in wanted if ".egg-info" not in str(path) and not (tmp_path / "site" / path).is_file()] == []
    code = "from coopera.home.loading import EDITIONS, load_home; print(load_home('flat', 0).name, EDITIONS[0].scenes)"
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
    result = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert result.stdout.strip() == f"Small flat {tmp_path / 'site/coopera/scenes'}", result.stderr
