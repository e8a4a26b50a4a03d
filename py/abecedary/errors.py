"""The errors that a caller is meant to handle."""


class InputError(ValueError):
    """Bad input. The message is one sentence that names the cause, fit to show to the person who gave it."""


class MissingDataError(FileNotFoundError):
    """A data file is not on disk. In the browser this is how Python asks the page to fetch one."""

    def __init__(self, name: str) -> None:
        super().__init__(f"The data file {name} is missing.")
        self.name = name
