"""Which of the standard library the page gets at once, and which only with the extras."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

Module: TypeAlias = str
ImportGraph: TypeAlias = Mapping[Module, Iterable[Module]]

# Python finds codecs by name, so no import leads to them.
UNICODE_CODECS = {
    f"encodings.{codec}"
    for codec in (
        *("ascii", "latin_1", "cp437", "unicode_escape", "raw_unicode_escape", "utf_8", "utf_8_sig"),
        *("utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le"),
    )
}

# Library functions import these only to debug, to test themselves, or for networks, processes and other systems.
# One is still shipped if the package names it, or if importing the package loads it.
RARELY_IMPORTED = """
    _pydatetime _pyio _pyrepl argparse asyncio bz2 calendar code codeop compression.zstd concurrent ctypes difflib
    doctest email ftplib getopt getpass hashlib hmac html http importlib.metadata importlib.readers importlib.resources
    ipaddress logging lzma multiprocessing optparse pdb pickle pickletools plistlib pprint py_compile pydoc
    pyodide._nodesock_transport pyodide.webloop rlcompleter secrets socket ssl statistics subprocess tarfile tracemalloc
    unittest urllib xml
"""


def needed_by(loaded: Iterable[Module], library: ImportGraph) -> set[Module]:
    """The library modules that were seen loaded, and those that their functions may import later."""
    needed = {module for module in loaded if module in library}
    unread = list(needed)
    while unread:
        module = unread.pop()
        for other in (*library[module], module.rpartition(".")[0]):
            if other in library and other not in needed and not _is_rarely_imported(other):
                needed.add(other)
                unread.append(other)
    return needed


def _is_rarely_imported(module: Module) -> bool:
    return any(f"{module}.".startswith(f"{rare}.") for rare in RARELY_IMPORTED.split())
