"""Maps the data folders into the package, so that a wheel works anywhere. The rest is in pyproject.toml."""

from setuptools import find_namespace_packages, setup

DATA_FOLDERS = ["habitat_configs", "scenes", "human_profiles", "results"]

setup(
    packages=[
        *find_namespace_packages(include=["coopera", "coopera.*"]),
        *(f"coopera.{name}" for name in find_namespace_packages(include=[f"{folder}*" for folder in DATA_FOLDERS])),
    ],
    package_dir={f"coopera.{folder}": folder for folder in DATA_FOLDERS},
    package_data={
        "": ["*.json", "*.jsonl", "*.jpg", "*.npz", "*.yaml", "*.txt", "*.html", "*.css", "*.js", "py.typed"]
    },
)
