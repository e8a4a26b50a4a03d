"""The bundled data: `wordlists/` in a checkout, `abecedary/data/` once installed."""

from pathlib import Path

from abecedary.errors import MissingDataError

_PACKAGE = Path(__file__).parent
_IN_CHECKOUT = _PACKAGE.parent.parent / "wordlists"
FOLDER = _IN_CHECKOUT if _PACKAGE.parent.name == "py" and _IN_CHECKOUT.is_dir() else _PACKAGE / "data"


def read_bytes(name: str) -> bytes:
    """The page answers MissingDataError by fetching the file and calling again, so read before long work."""
    try:
        return (FOLDER / name).read_bytes()
    except FileNotFoundError:
        raise MissingDataError(name) from None


def read_text(name: str) -> str:
    return read_bytes(name).decode()
