"""Printing that treats users' text as text, and asking."""

import re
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


def ask_which(question: str, choices: list[str]) -> int | None:
    """The index of the choice; None if the input ends first."""
    numbers = [str(number) for number in range(1, len(choices) + 1)]
    for number, choice in zip(numbers, choices, strict=True):
        say(f"{number}: {choice}")
    try:
        while (answer := input(f"{question}? ").strip()) not in numbers:
            say(f"Type a number from 1 to {len(choices)}.")
    except (EOFError, OSError):
        say()
        return None
    return numbers.index(answer)


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def as_cell(text: str) -> str:
    """Protects a text that a spreadsheet would take for a formula, number, date or truth value."""
    text = printable(text)
    return f"'{text}" if re.match(r"(?i)[\W\d]|(true|false)$|[^\W\d]+\W*\d", text) else text
