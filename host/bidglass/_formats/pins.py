"""A wiring profile: one of ours by name, or a small file with a user's own pins."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from bidglass._formats.fields import (
    FORMAT,
    YES_OR_NO,
    Field,
    add_once,
    check_format,
    field_of,
    suspect_field,
)
from bidglass._formats.lines import Line, Suspicion, account_for, lines_of
from bidglass._formats.patterns import pattern
from bidglass._formats.text import STANDARD, name_of, read_text, shorten
from bidglass._messages.errors import UserError
from shared_rules.stored.profiles import DEFAULT_PROFILE, PROFILES

_I2C, _SPI = ("sda", "scl"), ("sck", "mosi", "dc", "cs")
_ANALOG, _SWITCHES = ("x", "y"), ("up", "down", "left", "right")
PIN_KEYS = (*_I2C, *_SPI, "reset", *_ANALOG, *_SWITCHES, "click", "buzzer")
_DRIVERS = ("ssd1306", "sh1106")
_PIN = r"(?:gp(?:io)?\s*)?[0-9]{1,2}"
_SHAPES = dict.fromkeys(PIN_KEYS, pattern(_PIN)) | {
    "format": FORMAT,
    "base": pattern("|".join(PROFILES)),
    "driver": pattern("|".join(_DRIVERS)),
    "address": pattern("0x[0-9a-f]{2}"),
    "rotated": YES_OR_NO,
    "battery": YES_OR_NO,
}
_VALUE = rf"{_PIN}|{'|'.join((*PROFILES, *_DRIVERS))}|0x3[cd]"
_LABELLED_VALUE = pattern(rf"\W*(\w*)(?:\s*[:=]\s*|\s+)({_VALUE})")
_KEY_AND_VALUE = pattern(rf"\b({'|'.join(_SHAPES)})\W{{0,5}}({_VALUE}|yes|no)\b")
_VALUE_AND_KEY = pattern(rf"\W*{_PIN}\W+({'|'.join(PIN_KEYS)})\W*")
# What modules print beside their pins, and other words for our keys.
_OTHER_NAMES = (
    "vrx vry sw button press piezo speaker beeper sound din sdi data clk res rst display oled"
)
_HEADER_PINS = (*range(23), 26, 27, 28)
_ABLE = {
    "sda": [pin for pin in _HEADER_PINS if pin % 2 == 0 and pin not in (22, 28)],
    "scl": [pin for pin in _HEADER_PINS if pin % 2 == 1],
    "sck": [pin for pin in _HEADER_PINS if pin % 4 == 2],
    "mosi": [pin for pin in _HEADER_PINS if pin % 4 == 3],
    "x": [26, 27, 28],
    "y": [26, 27, 28],
}


def _value(field: Field) -> Any:
    word = field.value.lower()
    if field.key in ("rotated", "battery"):
        return field.yes_or_no()
    if field.key in PIN_KEYS:
        allowed = {str(pin): pin for pin in _ABLE.get(field.key, _HEADER_PINS)}
        choices: dict[str, Any] = allowed
        word = word.removeprefix("gpio").removeprefix("gp").strip()
    elif field.key == "address":
        choices = {"0x3c": 0x3C, "0x3d": 0x3D}
    else:
        choices = {name: name for name in (PROFILES if field.key == "base" else _DRIVERS)}
    if word not in choices:
        raise field.error(
            f"{field.key} cannot be {shorten(field.value)}. Use {', '.join(choices)}."
        )
    return choices[word]


def _fields(text: str, source: str) -> dict[str, Field]:
    fields: dict[str, Field] = {}
    left_over: list[Line] = []
    for line in lines_of(text, source):
        last = next(reversed(fields.values()), None)
        if last and not last.value and line.code:  # wrapped after its colon
            fields[last.key] = replace(last, value=line.code.strip())
        elif found := field_of(line, _SHAPES):
            add_once(fields, found)
        elif line.code:
            left_over.append(line)
    check_format(fields.get("format"), "pins")
    understood = [field.line for field in fields.values()]

    def suspect(line: Line) -> Suspicion | None:
        code, mistyped = line.code[:1000].lower(), suspect_field(line, _SHAPES, fields)
        advice = f"one 'key: value' a line, with these keys: {', '.join(_SHAPES)}."
        labelled, keyed = _LABELLED_VALUE.fullmatch(code), _KEY_AND_VALUE.findall(code)
        if mistyped and mistyped.certain and len(keyed) < 2:
            return mistyped
        # Above the data, "Version: 2" is a title.
        is_below = bool(understood) and line.number > understood[0].number
        if labelled and (is_below or labelled[1] in _OTHER_NAMES.split() or "gp" in labelled[2]):
            return Suspicion(f"write {advice}")
        if _VALUE_AND_KEY.fullmatch(code):
            return Suspicion(f"the key comes first. Write {advice}")
        if keyed and len(re.findall(r"\w+", code)) <= 2 * len(keyed) + 1:
            return Suspicion(f"write {advice}")
        if (
            keyed
            or (labelled and not code.startswith(labelled[1] + " "))
            or re.search(r"\bgp(io)?\s?\d", code)
        ):
            return Suspicion(f"Pins are {advice}", certain=False)
        return mistyped

    account_for(left_over, understood, suspect)
    return {key: field for key, field in fields.items() if key != "format"}


def parse_pins(text: str, source: str) -> dict[str, Any]:
    fields = _fields(text, source)

    def clash(problem: str, *keys: str) -> UserError:
        """Blames the last line that has a part in it."""
        lines = [field.line for key, field in fields.items() if key in keys]
        return (lines or [fields["base"].line])[-1].error(problem)

    given = {key: _value(field) for key, field in fields.items()}
    if not given:
        raise UserError(
            f"{source} sets no pins. Bidglass reads only its own pins files, with lines like 'buzzer: 15'."
        )
    profile = PROFILES[given.pop("base", DEFAULT_PROFILE)] | given
    for one, other in ((_I2C, _SPI), (_ANALOG, _SWITCHES)):
        for used, unused in ((one, other), (other, one)):
            if given.keys() & set(used):
                if given.keys() & set(unused) or not profile.keys() >= set(used):
                    advice = f"give all of {', '.join(one)}, or all of {', '.join(other)}."
                    raise clash(advice, *one, *other)
                profile = {key: value for key, value in profile.items() if key not in unused}
    if "sck" in profile and "reset" not in profile:
        raise clash("a display on SPI needs its reset pin. Add a line like 'reset: 9'.", *_SPI)
    if "sda" in profile and "reset" not in given:
        profile.pop("reset", None)  # it was the base's, on SPI
    pair = _I2C if "sda" in profile else _SPI[:2]
    buses = {profile[key] >> (1 if pair == _I2C else 3) & 1 for key in pair}
    if len(buses) > 1:
        raise clash(f"{' and '.join(pair)} are on different buses. Use neighbouring pins.", *pair)
    users: dict[int, str] = {}
    for key in filter(profile.__contains__, PIN_KEYS):
        if users.setdefault(profile[key], key) != key:
            first = users[profile[key]]
            raise clash(f"{first} and {key} both use GP{profile[key]}. Move one.", first, key)
    return profile | {"bus": buses.pop()}


def load_profile(argument: str) -> dict[str, Any]:
    name = argument.lower().replace("-", "")
    if name in PROFILES:
        return PROFILES[name]
    if argument != STANDARD and not os.path.exists(argument):
        raise UserError(
            f"{shorten(argument)} is no profile. Use {', '.join(PROFILES)}, or a pins file."
        )
    return parse_pins(read_text(Path(argument)), name_of(argument))
