"""A plain static file server, with nothing that a static host would lack."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


class Files(SimpleHTTPRequestHandler):
    """Serves a folder under a sub-path."""

    # Python would ask the system, and the Windows registry may call a script text/plain, which browsers refuse to run.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".html": "text/html",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def __init__(self, *args: Any, folder: Path, under: str) -> None:
        self.under = under
        with suppress(ConnectionError):  # the browser has left the page
            super().__init__(*args, directory=str(folder))

    def translate_path(self, path: str) -> str:
        inside = path.removeprefix(self.under) if path.startswith(self.under) else "outside the site"
        return super().translate_path(f"/{inside}")

    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def serving(folder: Path, under: str = "/", port: int = 0, handler: type[Files] = Files) -> Iterator[str]:
    """The address at which the folder is served meanwhile. If the port is 0 or taken, a free one is used."""
    files = partial(handler, folder=folder, under=under)
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), files)
    except OSError:
        server = ThreadingHTTPServer(("127.0.0.1", 0), files)
    with server:
        threading.Thread(target=partial(server.serve_forever, poll_interval=0.05), daemon=True).start()
        try:
            yield f"http://localhost:{server.server_port}{under}"
        finally:
            server.shutdown()
