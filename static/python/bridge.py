"""The Python that worker.ts calls. It is shipped beside the package, which knows nothing of browsers."""

import encodings
import gc
import importlib
import io
import json
import site
import sys
import zipfile
from collections.abc import Awaitable, Coroutine
from pathlib import Path

import sitecustomize  # type: ignore[import-not-found]
from pyodide.ffi import JsBuffer

from abecedary import datafiles
from abecedary.api.jobs import Job

_jobs: dict[int, Job] = {}
_list_in_use: object = None
_list_changed = False

# A pass of the garbage collector over a long list and its tables would hold a slice up, so whatever outlasts the
# start-up or a slice is frozen. Jobs make no cycles, but a list that has been replaced does: see `drop`.
gc.freeze()
gc.enable()  # sitecustomize.py turned it off


def begin(job: int, operation: str, arguments: str, content: JsBuffer | None) -> None:
    global _list_in_use, _list_changed
    chosen = json.loads(arguments).get("list", _list_in_use)
    _list_changed |= _list_in_use not in (None, chosen)
    _list_in_use = chosen
    _jobs[job] = Job(operation, arguments, None if content is None else content.to_bytes())


def advance(job: int, seconds: float) -> str:
    reply = _jobs[job].advance(seconds)
    gc.freeze()
    return reply


def drop(job: int) -> None:
    global _list_changed
    _jobs.pop(job, None)
    if _list_changed and not _jobs:
        _list_changed = False
        gc.unfreeze()
        gc.collect()
        gc.freeze()


def add_file(name: str, content: JsBuffer) -> None:
    path = datafiles.FOLDER / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.to_bytes())


class TooSlow(BaseException):
    """Not an Exception, so that a loop which catches those is ended too."""


def raise_on_interrupt(message: str) -> None:
    import signal  # only the worker for a person's own code needs it

    def interrupted(*_: object) -> None:
        raise TooSlow(message)

    signal.signal(signal.SIGINT, interrupted)


def install_extras(archive: JsBuffer) -> Awaitable[None]:
    """Add what the trimmed standard library lacks, then install any wheels with micropip, which came the same way."""
    wheels = []
    library_path = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(io.BytesIO(archive.to_bytes())) as extras, zipfile.ZipFile(library_path, "a") as library:
        for name in extras.namelist():
            if name.endswith(".whl"):
                wheels.append(Path(extras.extract(name, "/tmp")))
            elif not name.startswith("library/"):
                extras.extract(name, site.getsitepackages()[0])
            elif name.removeprefix("library/") not in library.namelist():
                library.writestr(name.removeprefix("library/"), extras.read(name))
    importlib.invalidate_caches()
    encodings._cache.clear()  # it remembers the codecs that it failed to find
    sitecustomize.start_event_loop()
    asyncio, micropip = importlib.import_module("asyncio"), importlib.import_module("micropip")
    installing: Coroutine[None, None, None] = micropip.install([f"emfs:{wheel}" for wheel in wheels], deps=False)
    installed: Awaitable[None] = asyncio.ensure_future(installing)
    return installed
