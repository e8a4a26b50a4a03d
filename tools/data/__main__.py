"""Runs one of the scripts that rebuild the committed data, and records what it read and wrote."""

from argparse import ArgumentParser
from importlib import import_module

from tools.data import freshness

SCRIPTS = [*sorted(record.stem for record in freshness.RECORDS.glob("*.json")), "pictures", "screenshot"]


def main() -> None:
    parser = ArgumentParser(prog="npm run data --", description=__doc__)
    parser.add_argument("name", help=", ".join(SCRIPTS))
    parser.add_argument(
        "--keep", action="store_true", help="renew only the record, after a change that cannot alter the files"
    )
    options = parser.parse_args()
    trace = freshness.Trace()
    try:
        script = import_module(f"tools.data.{options.name}").main
    except (ModuleNotFoundError, AttributeError) as error:
        parser.error(f"{error}; the scripts are {', '.join(SCRIPTS)}")
    if options.keep:
        record = freshness.load(options.name)
        inputs, outputs = [name for name in record["inputs"] if not name.endswith(".py")], list(record["outputs"])
    else:
        script()
        inputs, outputs = trace.inputs(), trace.outputs()
    if outputs:
        freshness.save(options.name, inputs + freshness.code_of(options.name), outputs)


if __name__ == "__main__":
    main()
