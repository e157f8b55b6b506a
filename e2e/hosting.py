"""The plainest static host: a sub-path, no compression, no special headers."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

SUB_PATH = "/some/course/"


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.requests: list[str] = []
        self.bytes_sent = 0
        self.refuse: str | None = None  # paths that contain this get no answer; "" is all paths

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that closes in mid-download is no fault."""

    def send(self, chunk: bytes, write: Any) -> None:
        self.bytes_sent += len(chunk)
        write(chunk)


class _Handler(SimpleHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        self.server.requests.append(self.path)
        if self.server.refuse is not None and self.server.refuse in self.path:
            return
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        self.directory = str(self.server.folder)
        self.path = self.path.removeprefix(SUB_PATH[:-1])
        super().do_GET()

    def copyfile(self, source: Any, outputfile: Any) -> None:
        for chunk in iter(partial(source.read, 32_768), b""):
            self.server.send(chunk, outputfile.write)

    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def serving(host: Host) -> Iterator[Host]:
    with host:
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
