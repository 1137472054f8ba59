"""Real headless Chromium, and commands that serve a page."""

import contextlib
import http.client
import json
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest

HOSTILE = '=1+1</script><img src=x onerror="window.hacked=1"> "\u00e9"; $x^2$'
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
_FAKED = "from tests.conftest import faked_main; faked_main()"


@contextlib.contextmanager
def chromium():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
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
    """A phone widens its window to hold a page that is too wide, so this goes by the screen."""
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def in_view(page, element):
    """Tell whether the middle of an element is on the screen, with nothing covering it."""
    box = element.bounding_box()
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    return element.evaluate("(one, [x, y]) => one.contains(document.elementFromPoint(x, y))", middle)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def click(page, name):
    button(page, name).click()


def press_twice(page, control, *, counted):
    """Double-click. If the clicks are not `counted`, each is a first one, as a finger's may be."""
    control.hover()
    box = control.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    drained(page)
    # With the page's clock stopped, a busy machine cannot stretch the two clicks into two separate ones.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    for number in (1, 2):
        for half in (page.mouse.down, page.mouse.up):
            half(click_count=number if counted else 1)
        page.wait_for_timeout(100)
    page.clock.resume()


def drained(page):
    """Wait until the page has acted on all its input."""
    page.evaluate("queue")


@contextlib.contextmanager
def request_lost(page):
    """Hold the page's next request before it leaves, and fail it when the block ends."""
    page.evaluate("""() => {
      const real = fetch;
      window.fetch = () => new Promise((_, reject) => Object.assign(window, { fetch: real, lose: reject }));
    }""")
    yield
    page.evaluate("async () => { while (!window.lose) await new Promise((go) => setTimeout(go, 10)); lose(); }")


def give_name(page, name):
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")


def request(address, path, body=None, **headers):
    connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=60)
    headers = {"Content-Type": "application/json", **{key.replace("_", "-"): text for key, text in headers.items()}}
    connection.request("GET" if body is None else "POST", path, None if body is None else json.dumps(body), headers)
    with connection.getresponse() as response:
        return response.status, response.read()


class Client:
    """Talks to a page's server as one tab of a browser does."""

    def __init__(self, address, name=""):
        self.address, self.name = address, name
        self.study = re.search(r'data-study="(\w+)"', request(address, "/")[1].decode())[1]
        self.load()

    @property
    def screen(self):
        return self.view["screen"]

    def post(self, path, **body):
        status, content = request(self.address, f"/api/{path}", {"name": self.name, **body}, Coopera_Study=self.study)
        return status, json.loads(content)

    def load(self):
        status, self.view = self.post("view")
        assert status == 200, self.view

    def wait_for(self, kind):
        """Fail at once on another screen that waits for the player, since it would never go away."""
        while self.screen["kind"] != kind:
            assert self.screen["kind"] == "wait", self.screen
            time.sleep(0.05)
            self.load()

    def step(self, path, **body):
        status, self.view = self.post(path, version=self.view["version"], **body)
        assert status == 200, self.view

    def refusal(self, path, **body):
        """Send a step that is bad input, and return the error."""
        status, reply = self.post(path, version=self.view["version"], **body)
        assert status == 400, reply
        return reply["error"]


def port_of(address):
    return urlsplit(address).port


def hosted(page, port=0):
    """Serve a page from this process, which is far quicker than `served`. Yield its address."""
    from coopera.present.studies.server import serving

    return serving(page, "127.0.0.1", port)


@contextlib.contextmanager
def served(folder, *arguments, port=0, **environment):
    """Run a command with fake models. Yield its process and the address that it prints."""
    log = folder / f"server-{time.monotonic_ns()}.log"
    command = [sys.executable, "-c", _FAKED, *map(str, arguments), "--port", str(port)]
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
