"""A stand-in for one Discord webhook, on loopback. It holds to Discord's limit on the size of a message."""

import json
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

SECRET = "s3cret-Webhook_token"


class _Handler(BaseHTTPRequestHandler):
    def answer(self):
        length = int(self.headers.get("Content-Length", 0))
        status, headers, answer = self.server.reply(
            self.command, self.path, json.loads(self.rfile.read(length) or "{}")
        )
        data = json.dumps(answer).encode()
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(data), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST = do_PATCH = answer

    def log_message(self, *_):
        pass


class MockDiscord(ThreadingHTTPServer):
    """`script` holds the next answers as (status, headers, [body]). While `answering` is clear, requests hang."""

    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.host}/api/webhooks/123/{SECRET}"
        self.connections = 0
        self.requests = []
        self.messages = []
        self.script = deque()
        self.answering = Event()
        self.answering.set()

    @property
    def text(self):
        return "\n".join(self.messages)

    def verify_request(self, *_):
        self.connections += 1
        return True

    def handle_error(self, *_):
        """A server that stops hangs up without waiting for its answer."""

    def reply(self, method, path, body):
        self.requests.append((method, path, body))
        self.answering.wait()
        status, headers, *error = self.script.popleft() if self.script else (200, {})
        if status != 200 or method == "GET":
            return status, headers, error[0] if error else {}
        if not 0 < len(body["content"].encode("utf-16-le")) // 2 <= 2_000:
            return 400, {}, {}
        if method == "PATCH":
            self.messages[int(path.partition("?")[0].rpartition("/")[2])] = body["content"]
            return 200, headers, {}
        self.messages.append(body["content"])
        return 200, headers, {"id": str(len(self.messages) - 1)}

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self.shutdown()
        self.server_close()
