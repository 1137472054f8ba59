"""Real headless Chromium, and commands that serve a page."""

import contextlib
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

HOSTILE = '=1+1</script><img src=x onerror="window.hacked=1"> "\u00e9"; $x^2$'
_FAKED = "from tests.conftest import faked_models, main\nwith faked_models(): main()"


@contextlib.contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with sync_playwright() as playwright:
        if program is None and not Path(playwright.chromium.executable_path).exists():
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop("No Chromium. Install it, or type: .venv/bin/playwright install chromium")
        with contextlib.closing(playwright.chromium.launch(executable_path=program)) as browser:
            yield browser


@contextlib.contextmanager
def tab(browser, **options):
    """A script error, a request that leaves the page's origin, or text that ran as code fails the test."""
    with contextlib.closing(browser.new_context(**options)) as context:
        page, faults = context.new_page(), []
        page.set_default_timeout(60_000)
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
        page.on("request", lambda r: r.url.startswith(("file:", "data:", "http://127.0.0.1")) or faults.append(r.url))
        yield page
        assert faults == []
        assert page.evaluate("[window.hacked ?? null, document.querySelector('img[src=x]')]") == [None, None]


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@contextlib.contextmanager
def served(folder, *arguments, **environment):
    """Run a command with fake models. Yield its process and the address that it prints."""
    log = folder / f"server-{time.monotonic_ns()}.log"
    command = [sys.executable, "-c", _FAKED, *map(str, arguments), "--port", "0"]
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[1]), **environment}
    with log.open("w") as file, subprocess.Popen(command, stdout=file, stderr=file, env=environment) as process:
        try:
            while not (found := re.search(r"Open (http\S+)\n", log.read_text())):
                assert process.poll() is None, log.read_text()
                time.sleep(0.05)
            process.said = log.read_text
            yield process, found[1]
        finally:
            process.kill()
