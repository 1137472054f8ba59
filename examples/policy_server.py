"""Serves a policy to COOPERA from an environment that cannot install it. Copy this file: it needs only Python 3.8.

    python policy_server.py mine.py:Mine --port 8470          # in your environment
    coopera run --policy http://127.0.0.1:8470                # in COOPERA's

Write the policy as for COOPERA itself, but with `from policy_server import Offer, Policy`. There is no
`observation.frames`: decode `observation.jpegs` with what you have, as in `PIL.Image.open(io.BytesIO(jpeg))`.
Likewise, the picture that `Look` takes is `observation.view_jpeg`.

Each episode has an instance of its own. All share this process, so a model that your module loads is loaded once.
Calls take turns. docs/policies.md has the messages.
"""

import argparse
import base64
import contextlib
import hashlib
import hmac
import importlib
import importlib.util
import json
import mmap
import os
import random
import re
import sys
import tempfile
import threading
import traceback
from collections import Counter
from dataclasses import asdict, dataclass, field, make_dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

MAX_REQUEST_BYTES = 700_000_000
LOOPBACK = ("127.0.0.1", "localhost")
CALLS = "start|act|learn|replay|save|load|end"
WEIGHTS = (".safetensors", ".onnx", ".gguf", ".h5", ".hdf5", ".tflite", ".msgpack", ".pt", ".pth", ".bin", ".keras")
CHECKPOINT = "coopera-checkpoint-"  # Files in such a folder are the policy's own state, and do not count as loaded.
LIBRARIES = re.compile(r"/lib/python3|-packages/|-info/|^/(proc|sys|dev|etc|usr/lib|usr/share)/")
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


GoTo = make_dataclass("GoTo", ["place"])
Pick = make_dataclass("Pick", ["item"])
Place = make_dataclass("Place", [])
HandOver = make_dataclass("HandOver", [])
Bring = make_dataclass("Bring", ["item", ("target", str, None)])
Wait = make_dataclass("Wait", ["seconds"])
WhereIs = make_dataclass("WhereIs", ["item"])
Look = make_dataclass("Look", [])
SKILLS = (GoTo, Pick, Place, HandOver, Bring, Wait, WhereIs, Look)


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
        if not isinstance(reply := self.act(observation), (Question, *SKILLS)):
            list(reply)


def report_usage(*, calls=1, tokens_in=0, tokens_out=0, failures=0):
    spent.update(calls=calls, tokens_in=tokens_in, tokens_out=tokens_out, failures=failures)


class Loaded:
    """Records the files that the policy loads, so that COOPERA never takes runs of old weights for those of new ones.

    Python reports each file that is opened through it. Libraries such as safetensors open theirs unseen, so weights
    also count when an argument or the policy's code names them.
    """

    def __init__(self):
        self.hashes, self.written, self.versions, self.hashing = {}, set(), {}, set()
        sys.addaudithook(self.hear)

    def hear(self, event, arguments):
        if event == "os.rename":
            self.written.add(os.path.abspath(arguments[1]))
        elif event == "open" and isinstance(arguments[0], (str, os.PathLike)):
            with contextlib.suppress(OSError, ValueError):  # An error here would become the policy's.
                self.opened(os.path.abspath(arguments[0]), flags=arguments[2])

    def opened(self, path, flags):
        if path in self.hashing or LIBRARIES.search(path):
            return
        if flags & (os.O_WRONLY | os.O_RDWR):
            self.written.add(path)
        elif "__pycache__" in path and path.endswith(".pyc"):
            self.add(importlib.util.source_from_cache(path))
        else:
            self.add(path)

    def add(self, path):
        if path in self.written or CHECKPOINT in path or not os.path.isfile(path):
            return
        self.hashes[path] = self.hash_now(path)
        folder = os.path.dirname(path)
        if path.endswith(".py"):
            for text in re.findall(r"""["']([\w~./-]*\w)["']""", self.read(path).decode(errors="replace")):
                self.add_weights(text)
                self.add_weights(os.path.join(folder, text))
        elif path.endswith("config.json"):
            self.add_weights(folder)

    def add_weights(self, name):
        """Add a file of weights, or those in a folder."""
        path = Path(os.path.abspath(os.path.expanduser(name)))
        for file in path.glob("*") if os.path.isdir(path) else [path]:
            if file.suffix in WEIGHTS and not LIBRARIES.search(str(file)):
                self.add(str(file))

    def hash_now(self, path):
        if not os.path.isfile(path):
            return "missing"
        version = path, os.stat(path).st_ctime_ns, os.stat(path).st_size
        if version not in self.versions:
            self.versions[version] = hashlib.sha256(self.read(path)).hexdigest()[:16]
        return self.versions[version]

    def read(self, path):
        self.hashing.add(path)
        try:
            with open(path, "rb") as file:
                is_large = os.path.getsize(path) > 100_000_000
                return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if is_large else file.read()
        finally:
            self.hashing.discard(path)

    def record(self):
        """A file that the policy also writes is its cache, of which any version will do."""
        hashes = self.hashes.copy()
        return {"hashes": hashes, "written": {path: "any" for path in hashes if path in self.written}}

    def changed(self, hashes):
        """A file counts as changed if either the disk or this process has another version of it."""
        inputs = {path: old for path, old in hashes.items() if old != "any"}
        return [path for path, old in inputs.items() if old != self.hash_now(path) or old != self.hashes.get(path, old)]


class Episode:
    """One run's policy. Each method takes a call's message, and returns the reply."""

    def __init__(self, policy):
        self.policy, self.loaded = policy, None

    def start(self, message):
        self.policy.start(with_attributes(message["episode"]))
        return {"saves": hasattr(self.policy, "save")}

    def act(self, message):
        reply = self.policy.act(observation_in(message))
        if isinstance(reply, SKILLS):
            said = {"skill": {"name": type(reply).__name__, **asdict(reply)}}
        elif isinstance(reply, Question):
            said = {"question": asdict(reply)}
        else:
            said = {"offers": list(map(asdict, reply))}
        return {**said, "notes": asdict(self.policy.explain())}

    def learn(self, message):
        self.policy.learn(with_attributes(message["feedback"]))
        return {"notes": asdict(self.policy.explain())}

    def replay(self, message):
        self.policy.replay(observation_in(message), Notes(message["notes"]["summary"], message["notes"]["details"]))
        return {}

    def save(self, message):
        with tempfile.TemporaryDirectory(prefix=CHECKPOINT) as folder:
            self.policy.save(Path(folder))
            files = (Path(parent, name) for parent, _, names in os.walk(folder, followlinks=True) for name in names)
            contents = {file.relative_to(folder).as_posix(): file.read_bytes() for file in files if file.is_file()}
        return {"files": {name: base64.b64encode(content).decode() for name, content in contents.items()}}

    def load(self, message):
        # The folder is kept, since a policy may read its files later.
        self.loaded = tempfile.TemporaryDirectory(prefix=CHECKPOINT)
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
    for key in ("answers", "not_understood", "whereabouts"):
        setattr(observation, key, message["observation"].get(key, {}))
    view = vars(observation).pop("view", None)
    observation.view_jpeg = base64.b64decode(view.data) if view else b""
    observation.jpegs = tuple(base64.b64decode(image.data) for image in vars(observation).pop("frames"))
    return observation


def seed_generators(seed):
    """Seed the generators as COOPERA does before each call, so that a run gives the same result here as there."""
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed)
    if "torch" in sys.modules:
        sys.modules["torch"].manual_seed(seed)


class Server(ThreadingHTTPServer):
    def __init__(self, address, spec, token):
        self.loaded = Loaded()
        kind, source_hash = import_policy(spec)
        super().__init__(address, Handler)
        self.kind, self.token, self.episodes, self.turn = kind, token, {}, threading.Lock()
        self.description = {"protocol": 1, "name": kind.__name__, "source_hash": source_hash}

    def answer(self, episode_id, call, message):
        if call == "end":
            self.episodes.pop(episode_id, None)
            return 200, {}
        with self.turn:  # All episodes share the global generators.
            if call == "start":
                for name in (value for value in message["args"].values() if isinstance(value, str)):
                    self.loaded.add_weights(name)
                self.episodes[episode_id] = Episode(self.kind(**message["args"]))
            if episode_id not in self.episodes:
                return 404, {"error": "It has no such episode. It may have been restarted."}
            seed_generators(message["seed"])
            try:
                reply = getattr(self.episodes[episode_id], call)(message)
                return 200, {**reply, "usage": dict(spent), "loaded": self.loaded.record()}
            finally:
                spent.clear()


class Handler(BaseHTTPRequestHandler):
    def handle_request(self):
        try:
            status, reply = self.refusal() or self.answer()
            content = json.dumps(reply, default=lambda array: array.tolist()).encode()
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
        if self.command != "POST" or not (route or self.path == "/v1/changed"):
            return 404, {"error": "It has no such route."}
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if route:
            return self.server.answer(*route.groups(), message)
        return 200, {"changed": self.server.loaded.changed(message["hashes"])}

    def log_message(self, *arguments):
        pass


def import_policy(spec):
    """Return the class, and a hash of its file and of the files that it has imported from beside it."""
    file, _, name = spec.rpartition(":")
    if not file.endswith(".py") or not os.path.isfile(file):
        sys.exit(f"Name the policy as FILE.py:Class. There is no such file as {file or spec}.")
    folder = Path(file).resolve().parent
    sys.path.insert(0, str(folder))
    sys.modules["policy_server"] = sys.modules[__name__]  # The policy must import this very module.
    sys.dont_write_bytecode = True  # Cached bytecode can miss a quick fix.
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
    with Server((given.host, given.port), given.policy, token) as server:
        print(f"http://{given.host}:{server.server_port}", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(0)
