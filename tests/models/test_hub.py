import json
import os
import subprocess
import sys
import threading
from hashlib import sha1
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

COMMIT = "a" * 40
FILES = {
    "config.json": "{}",
    "model.safetensors.index.json": json.dumps({"weight_map": {"layer": "model-1.safetensors"}}),
    "model-1.safetensors": "weights",
    "tokenizer.json": "{}",
}


class Mirror(BaseHTTPRequestHandler):
    """Serves a repository's files, and no list of them."""

    def do_GET(self):
        name = self.path.rpartition("/")[2]
        body = FILES.get(name, "") if "/resolve/" in self.path else ""
        self.send_response(400 if name == self.server.broken else 200 if body else 404)
        for header, value in (
            ("X-Repo-Commit", COMMIT),
            ("ETag", f'"{sha1(name.encode()).hexdigest()}"'),
            ("Content-Length", len(body)),
        ):
            self.send_header(header, str(value))
        self.end_headers()
        self.wfile.write(body.encode() if self.command == "GET" else b"")

    do_HEAD = do_GET

    def log_message(self, *arguments):
        pass


@pytest.mark.parametrize("broken", [None, "tokenizer.json"])
def test_a_mirror_without_listings_gives_the_whole_model_or_fails(tmp_path, broken):
    with ThreadingHTTPServer(("127.0.0.1", 0), Mirror) as server:
        server.broken = broken
        threading.Thread(target=server.serve_forever, daemon=True).start()
        hub = {"HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}", "HF_HUB_OFFLINE": "0", "HF_TOKEN": ""}
        places = {"HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path)}
        code = "from coopera.models.hub import download; print(download('owner/name', None))"
        result = subprocess.run([sys.executable, "-c", code], env=os.environ | hub | places, capture_output=True)
        server.shutdown()
    assert bool(result.returncode) == bool(broken), result.stderr
    assert broken or set(os.listdir(result.stdout.decode().strip())) == set(FILES)
