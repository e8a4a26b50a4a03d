"""What "Write a solver" says about a run before Python has loaded."""

from abecedary.api.own_solver import IMPORTABLE, SAMPLE_SIZE


def data() -> object:
    return {"IMPORTABLE": IMPORTABLE, "SAMPLE_SIZE": SAMPLE_SIZE}
