"""Serves a policy to COOPERA from an environment that cannot install it. Copy this file: it needs only Python 3.8.

    python policy_server.py mine.py:Mine --port 8470          # in your environment
    coopera run --policy http://127.0.0.1:8470                # in COOPERA's

Write the policy as for COOPERA itself, but with `from policy_server import Offer, Policy`. There is no
`observation.frames`: decode `observation.jpegs` with what you have, as in `PIL.Image.open(io.BytesIO(jpeg))`.

Each episode has an instance of its own. All share this process, so a model that your module loads is loaded once.
Calls take turns. docs/protocol.md has the messages.
"""

import argparse
import base64
import hashlib
import hmac
import importlib
import json
import os
import random
import re
import sys
import tempfile
import threading
import traceback
from collections import Counter
from dataclasses import asdict, dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

MAX_REQUEST_BYTES = 700_000_000
LOOPBACK = ("127.0.0.1", "localhost")
CALLS = "start|act|learn|replay|save|load|end"
spent = Counter()


@dataclass(frozen=True)
class Offer:
    item: str
    target: "str | None" = None
    accept: bool = True


@dataclass(frozen=True)
class Question:
    item: str
    other: "str | None" = None


@dataclass(frozen=True)
class Notes:
    summary: str = ""
    details: dict = field(default_factory=dict)


class Policy:
    """Define `act(observation)`, and if you like both `save(folder)` and `load(folder)`."""

    def start(self, episode):
        pass

    def learn(self, feedback):
        pass

    def explain(self):
        return Notes()

    def replay(self, observation, notes):
        if not isinstance(reply := self.act(observation), Question):
            list(reply)


def report_usage(*, calls=1, tokens_in=0, tokens_out=0, failures=0):
    spent.update(calls=calls, tokens_in=tokens_in, tokens_out=tokens_out, failures=failures)


class Episode:
    """One run's policy. Each method takes a call's message, and returns the reply."""

    def __init__(self, policy):
        self.policy, self.loaded = policy, None

    def start(self, message):
        self.policy.start(with_attributes(message["episode"]))
        return {"saves": hasattr(self.policy, "save")}

    def act(self, message):
        reply = self.policy.act(observation_in(message))
        said = {"question": asdict(reply)} if isinstance(reply, Question) else {"offers": list(map(asdict, reply))}
        return {**said, "notes": asdict(self.policy.explain())}

    def learn(self, message):
        self.policy.learn(with_attributes(message["feedback"]))
        return {"notes": asdict(self.policy.explain())}

    def replay(self, message):
        self.policy.replay(observation_in(message), Notes(message["notes"]["summary"], message["notes"]["details"]))
        return {}

    def save(self, message):
        with tempfile.TemporaryDirectory() as folder:
            self.policy.save(Path(folder))
            files = (Path(parent, name) for parent, _, names in os.walk(folder, followlinks=True) for name in names)
            contents = {file.relative_to(folder).as_posix(): file.read_bytes() for file in files if file.is_file()}
        return {"files": {name: base64.b64encode(content).decode() for name, content in contents.items()}}

    def load(self, message):
        self.loaded = tempfile.TemporaryDirectory()  # kept, since a policy may read its files later
        folder = Path(self.loaded.name).resolve()
        for name, content in message["files"].items():
            path = (folder / name).resolve()
            if folder not in path.parents:
                raise ValueError(f"{name!r} is outside the checkpoint.")
            (path if content is None else path.parent).mkdir(parents=True, exist_ok=True)
            if content is not None:
                path.write_bytes(base64.b64decode(content))
        self.policy.load(folder)
        return {}


def with_attributes(value):
    """Let `feedback.hours[0].tasks` stand for `feedback["hours"][0]["tasks"]`."""
    if isinstance(value, list):
        return tuple(map(with_attributes, value))
    if not isinstance(value, dict):
        return value
    members = {key: with_attributes(member) for key, member in value.items()}
    if "accept" in members:
        return Offer(members["item"], members["target"], members["accept"])
    return SimpleNamespace(**members)


def observation_in(message):
    observation = with_attributes(message["observation"])
    observation.answers = message["observation"].get("answers", {})
    observation.jpegs = tuple(base64.b64decode(image.data) for image in vars(observation).pop("frames"))
    return observation


def seed_generators(seed):
    """As COOPERA does before each call, so that a run gives the same result here as there."""
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed)
    if "torch" in sys.modules:
        sys.modules["torch"].manual_seed(seed)


class Server(ThreadingHTTPServer):
    def __init__(self, address, kind, source_hash, token):
        super().__init__(address, Handler)
        self.kind, self.token, self.episodes, self.turn = kind, token, {}, threading.Lock()
        self.description = {"protocol": 1, "name": kind.__name__, "source_hash": source_hash}

    def answer(self, episode_id, call, message):
        if call == "end":
            self.episodes.pop(episode_id, None)
            return 200, {}
        with self.turn:  # the global generators are shared
            if call == "start":
                self.episodes[episode_id] = Episode(self.kind(**message["args"]))
            if episode_id not in self.episodes:
                return 404, {"error": "It has no such episode. It may have been restarted."}
            seed_generators(message["seed"])
            try:
                return 200, {**getattr(self.episodes[episode_id], call)(message), "usage": dict(spent)}
            finally:
                spent.clear()


class Handler(BaseHTTPRequestHandler):
    def handle_request(self):
        try:
            status, reply = self.refusal() or self.answer()
            content = json.dumps(reply).encode()
        except (Exception, SystemExit):
            traceback.print_exc()
            status, content = 500, json.dumps({"error": traceback.format_exc()}).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = handle_request

    def refusal(self):
        token, given = self.server.token, self.headers.get("Authorization", "")
        if token and not hmac.compare_digest(given.encode(), f"Bearer {token}".encode()):
            return 401, {"error": "The token is missing or wrong."}
        if "Origin" in self.headers or not (token or self.headers.get("Host", "").partition(":")[0] in LOOPBACK):
            return 403, {"error": "It answers no web page, and without a token only to localhost."}
        if not 0 <= int(self.headers.get("Content-Length", 0)) <= MAX_REQUEST_BYTES:
            return 413, {"error": "The request is too large."}
        return None

    def answer(self):
        if self.path == "/v1/policy":
            return 200, self.server.description
        route = re.fullmatch(rf"/v1/episodes/([\w-]+)/({CALLS})", self.path)
        if not route or self.command != "POST":
            return 404, {"error": "It has no such route."}
        return self.server.answer(*route.groups(), json.loads(self.rfile.read(int(self.headers["Content-Length"]))))

    def log_message(self, *arguments):
        pass


def import_policy(spec):
    """Return the class, and a hash of its file and of the files that it has imported from beside it."""
    file, _, name = spec.rpartition(":")
    if not file.endswith(".py") or not os.path.isfile(file):
        sys.exit(f"Name the policy as FILE.py:Class. There is no such file as {file or spec}.")
    folder = Path(file).resolve().parent
    sys.path.insert(0, str(folder))
    sys.modules["policy_server"] = sys.modules[__name__]  # so that the policy gets this very module
    sys.dont_write_bytecode = True  # cached bytecode can miss a quick fix
    kind = getattr(importlib.import_module(Path(file).stem), name)
    hashes = set()
    for title, module in sys.modules.copy().items():
        path, top = Path(getattr(module, "__file__", None) or ""), title.partition(".")[0]
        if top != "policy_server" and (path == folder / f"{top}.py" or folder / top in path.parents):
            hashes.add(hashlib.sha256(path.read_bytes()).digest())
    return kind, hashlib.sha256(b"".join(sorted(hashes))).hexdigest()[:16]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("policy", metavar="FILE.py:Class")
    parser.add_argument("--host", default="127.0.0.1", help="beyond loopback, set COOPERA_POLICY_TOKEN on both sides")
    parser.add_argument("--port", type=int, default=8470)
    given, token = parser.parse_args(), os.environ.get("COOPERA_POLICY_TOKEN", "").strip()
    if given.host not in LOOPBACK and len(token) < 16:
        parser.error("beyond loopback, set COOPERA_POLICY_TOKEN to a secret of at least 16 characters.")
    with Server((given.host, given.port), *import_policy(given.policy), token) as server:
        print(f"http://{given.host}:{server.server_port}", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(0)
