"""An OpenAI-compatible server on loopback whose faults can be chosen. Its model knows the days of the week."""

import base64
import contextlib
import json
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import cv2
import numpy as np

from coopera.seeds import derive_seed
from tests.fakes import PLANS


def tokens(text):
    return re.findall(r"\s*\w+|\s*\S|\s+", text)


def logprob(token):
    return -0.5 if token == " Friday" else -2.0 - derive_seed(token) % 700 / 100


class MockServer(ThreadingHTTPServer):
    """As it is made, it behaves as vLLM does."""

    daemon_threads = True

    def __init__(self, **traits):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.completions = self.echo = self.logprobs = self.schema = self.json = self.images = True
        self.context = self.key = None
        self.limit_key, self.delay = "max_tokens", 0
        self.script = []
        """What to do with the next requests: (status, headers, body), or a reply's text and finish reason."""
        self.lasts = float("inf")
        self.requests, self.running, self.busiest, self.lock = [], 0, 0, threading.Lock()
        vars(self).update(traits)

    def handle_error(self, request, client_address):
        """A client that timed out has gone."""

    def complete(self, body):
        choices = []
        for index, prompt in enumerate(body["prompt"] if isinstance(body["prompt"], list) else [body["prompt"]]):
            values = [None, *map(logprob, tokens(prompt)[1:]), -1.0] if self.echo else [-1.0]
            logprobs = {"token_logprobs": values} if body.get("logprobs") else None
            text = self.line(prompt, body.get("seed"))
            choices.append({"index": index, "text": f" {text}", "finish_reason": "stop", "logprobs": logprobs})
        return {"choices": choices[::-1], "usage": self.usage(str(body["prompt"]))}

    def chat(self, body, said=None):
        content = body["messages"][0]["content"]
        text = content if isinstance(content, str) else content[1]["text"]
        image = None if isinstance(content, str) or not self.images else decoded(content[0]["image_url"]["url"])
        if said is None and "What colour" in text:
            said = "Grey." if image is None else "Red." if image[0, 0, 2] > 200 else "Blue."
        elif said is None and self.json and (listed := re.search(r"Options: (\[.*\])", text)):
            best = sorted(json.loads(listed[1]), key=lambda option: logprob(f" {option}"), reverse=True)[:2]
            said = json.dumps({"ratings": [{"option": o, "rating": 5 - 2 * n} for n, o in enumerate(best)]})
        elif said is None:
            line = self.line(text.split("\n\nAnswer")[0], body.get("seed"))
            said = json.dumps({"ending": line}) if self.json and '"ending"' in text else line
        said, reason = said if isinstance(said, tuple) else (said, "stop")
        rivals = [{"token": "1", "logprob": np.log(0.25)}]
        entries = [{"token": t, "top_logprobs": [{"token": t, "logprob": np.log(0.75)}, *rivals]} for t in tokens(said)]
        logprobs = {"content": entries} if body.get("logprobs") and self.logprobs else None
        choice = {"message": {"content": said}, "finish_reason": reason, "logprobs": logprobs}
        return {"choices": [choice], "usage": self.usage(text, 0 if image is None else 64)}

    def line(self, prompt, seed):
        return "Friday" if prompt.endswith("Thursday,") else PLANS[derive_seed(prompt, seed) % len(PLANS)]

    def usage(self, text, more=0):
        return {"prompt_tokens": min(len(tokens(text)) + more, self.context or 10**9), "completion_tokens": 3}


def decoded(url):
    return cv2.imdecode(np.frombuffer(base64.b64decode(url.partition(",")[2]), np.uint8), cv2.IMREAD_COLOR)


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with server.lock:
            server.requests.append({"at": time.monotonic(), "key": self.headers["Authorization"], **body})
            if len(server.requests) > server.lasts:
                return
            step = server.script.pop(0) if server.script else None
            server.running += 1
            server.busiest = max(server.busiest, server.running)
        time.sleep(server.delay)
        status, headers, content = step if step and isinstance(step[0], int) else self.answer(body, step)
        with server.lock:
            server.running -= 1
        payload = (content if isinstance(content, str) else json.dumps(content)).encode()
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(payload), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(payload)

    def answer(self, body, said):
        server, key = self.server, self.headers["Authorization"]
        if server.key and key != f"Bearer {server.key}":
            return 401, {}, {"error": {"message": f"Incorrect API key: {key}"}}
        if self.path == "/v1/completions" and server.completions:
            return 200, {}, server.complete(body)
        if self.path != "/v1/chat/completions":
            return 404, {}, {"error": "no such route"}
        if server.limit_key not in body:
            return 400, {}, {"error": {"message": f"Use '{server.limit_key}' instead."}}
        if "response_format" in body and not server.schema:
            return 400, {}, {"error": "response_format is not supported"}
        return 200, {}, server.chat(body, said)


@contextlib.contextmanager
def serving(**traits):
    with MockServer(**traits) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
