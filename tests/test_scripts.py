"""The shell scripts keep to what a Mac has: bash 3.2 and BSD's tools."""

import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SCRIPTS = [path for path in ROOT.glob("scripts/**/*") if path.is_file() and not path.suffix]
NOT_ON_A_MAC = re.compile(
    r"realpath|readlink -f|declare -[Agn]|local -[An]|mapfile|readarray|wait -n|nproc|sed -i|stat -c|date -d"
    r"|\btimeout \d|\$\{\w+(,|\^)|\|&|&>>"
)


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.name)
def test_a_script_uses_nothing_that_a_mac_lacks(script):
    subprocess.run(["bash", "-n", script], check=True)
    assert NOT_ON_A_MAC.search(script.read_text(encoding="utf-8")) is None
