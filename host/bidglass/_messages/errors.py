"""The errors that users are meant to see."""

import contextlib
from collections.abc import Iterator


class UserError(Exception):
    """Names the cause and the fix. The command prints it and exits with status 2."""


class InputError(UserError, ValueError):
    """A file, position, route or argument cannot be used. The message names the cause and the fix."""

    __module__ = "bidglass"


class Flaw:
    """What `boards check` names in a file that it can read. The page translates the wording, and
    marks the `spot`: a cell, or a track's lane and row."""

    def __init__(self, wording: str, spot: object = None, **facts: object) -> None:
        self.wording, self.spot, self.facts = wording, spot, facts

    def __str__(self) -> str:
        return self.wording.format(**self.facts)


@contextlib.contextmanager
def as_input_error() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise InputError(str(error)) from None
