"""Printing that treats users' text as text."""

import sys
import unicodedata


def printable(text: object) -> str:
    """The text with control characters spelled out, so that a name cannot steer the terminal."""
    return "".join(
        ascii(char)[1:-1]
        if char != "\n" and unicodedata.category(char) in ("Cc", "Cf", "Cs")
        else char
        for char in str(text)
    )


def say(text: object = "") -> None:
    print(printable(text), flush=True)


def warn(text: object) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
