"""Watches all that a simulated handheld draws, for text that does not fit its place.

Each text is made as long as it can get. A placeholder takes its longest value, a plural its widest
form, and one of a table of texts, like the robots' colours, the longest of that table.
"""

import ast
import re
from functools import cache

from bidglass._firmware import languages
from bidglass._firmware.messages import Message, message_of, numbers, parsed
from bidglass._firmware.sources import OURS, modules, source_of
from bidglass._formats.font import ASCENT, glyphs
from tests.support.reading import drawn

WIDEST_NAME = "Wwwwwww"
WIDEST_CELL = "M16"
_NUMBERS = {
    9: "bars fewest others seat tenths volts",
    99: "bid cells goal most moves season",
    999: "longest n round row rows streak",
    9999: "count index seconds",
}
LONGEST = {name: value for value, names in _NUMBERS.items() for name in names.split()} | {
    "error": "NotImplementedError",
    "file": "records-m",
    "gain": "+99",
    "name": WIDEST_NAME,
    "page": "5/5",
    "points": -99,
    "sides": "4D 3D 2D 1D",
    "arrow": "→",
    "time": "99:59",
}
# These are made of other texts, which are at their longest already.
PASSED_ON = {"color", "direction", "driver", "robot"}


@cache
def width(text):
    lines = text.split("\n")
    return max(sum(len(glyphs()[ord(c)]) + 1 for c in line if c != "\t") for line in lines)


def by_lines(text):
    """For finding the text that takes the most lines of a panel."""
    lines, used = 0, 999
    for word in text.split():
        used += 3 + width(word)
        if used > 61:
            lines, used = lines + 1, width(word)
    return lines


@cache
def tables():
    """For each text that is in a table, all that are in it."""
    found = {}
    for module in modules(*OURS):
        for node in ast.walk(parsed(source_of(module))):
            members = getattr(node, "elts", None)
            if members and all(ast.unparse(each).startswith("N_(") for each in members):
                table = set(map(message_of, members))
                for message in table:
                    found[message] = found.get(message, set()) | table
    return found


def _dots(text, x, y, scale):
    for letter in text:
        for column in glyphs()[ord(letter)]:
            for row in range(column.bit_length()):
                if column >> row & 1:
                    top = y + (row - ASCENT) * scale
                    yield from ((x + i, top + j) for i in range(scale) for j in range(scale))
            x += scale
        x += scale


def _as_bits(dots):
    return sum(1 << 8 * ((y >> 3) * 128 + x) + (y & 7) for x, y in dots)


def _lit(canvas):
    return int.from_bytes(canvas.pixels, "little")


@cache
def _place(text, x, y, scale):
    """Its ink, and that with the ground round it, as bits like `_lit`'s. None if it runs off."""
    ink = set(_dots(text, x, y, scale))
    if not all(0 <= x < 128 and 0 <= y < 64 for x, y in ink):
        return None
    columns = range(max(x - 1, 0), min(x + (width(text) - 1) * scale + 1, 128))
    body = {(x, y + row) for x in columns for row in range(6 * scale)}
    return _as_bits(ink), _as_bits(ink | body)


class Inspector:
    """Give `attach` to the simulator as its `on_start`."""

    def __init__(self, code):
        self._language = languages.installed()[code]
        self.measure = width  # which of a table's texts counts as the longest
        self._messages = list(numbers())
        self._given, self._drawn, self._on_canvas = {}, set(), []
        self._longest = cache(self._longest_text)
        self.problems = {}  # each with a picture of it

    def seen(self):
        """The messages that have been on the screen."""
        everything = "\0".join(self._drawn)
        return {
            message
            for message, texts in self._given.items()
            if any(all(part in everything for part in re.split("[\t\n]", t)) for t in texts)
        }

    def _plain(self, text):
        return self._language.forms(Message(text))[0]

    def _longest_values(self):
        def widest(*texts):
            return max((self._plain(text).format(**LONGEST) for text in texts), key=width)

        robots = ("red", "green", "blue", "yellow", "silver")
        ways = widest("{cells} left", "{cells} right"), widest("{cells} up", "{cells} down")
        return LONGEST | {
            "robots": ", ".join(map(self._plain, robots)),
            "tiles": "\x90 \x91 \x95 \x9d",
            "way": ", ".join(ways),
        }

    def _look_up(self, number, *_):
        return self._longest(number, self.measure)

    def _longest_text(self, number, measure):
        message, inspector = self._messages[number], self
        table = sorted(tables().get(message, {message}), key=numbers().get)
        forms = (form for member in table for form in self._language.forms(member))

        def given(text):
            for member in table:
                inspector._given.setdefault(member, set()).add(text)
            return text

        class Text(str):
            def format(self, **values):
                passed = {name: values[name] for name in values.keys() & PASSED_ON}
                return given(str.format(self, **inspector._longest_values(), **passed))

        return given(Text(max(forms, key=measure)))

    def _complain(self, problem, canvas):
        self.problems.setdefault(problem, drawn(bytes(canvas.pixels)))

    def _check_place(self, canvas, text, x, y, scale):
        """It lies on the screen, on a plain ground, with a free column at either side."""
        if not (place := _place(text, x, y, scale)):
            return self._complain(f"{text!r} runs off the screen", canvas)
        ink, ground = place
        lit = _lit(canvas) & ground
        if lit not in (0, ground):
            return self._complain(f"{text!r} runs into something", canvas)
        return self._on_canvas.append((text, ink, ink & ~lit))

    def attach(self, importer):
        texts, inspector = importer.load("handheld.ui.texts"), self
        texts._ = texts.pgettext = texts.ngettext = self._look_up
        canvas_class = importer.load("handheld.ui.canvas").Canvas
        draw, wrap = canvas_class.glyphs, canvas_class.wrap

        def checked_glyphs(canvas, codes, x, y, scale=1, end=9999):
            words = codes.decode(errors="ignore")
            if x + canvas.width(words) * scale > end and words:
                inspector._complain(f"{words!r} is cut short", canvas)
            elif any(map(str.isalnum, words)):
                inspector._drawn.add(words)
                inspector._check_place(canvas, words, x, y, scale)
            draw(canvas, codes, x, y, scale, end)

        def checked_wrap(canvas, words, room):
            inspector._drawn.add(words)
            if any(canvas.width(word) > room for word in words.split(" ")):
                inspector._complain(f"{words!r} has a word that is broken", canvas)
            return wrap(canvas, words, room)

        canvas_class.glyphs, canvas_class.wrap = checked_glyphs, checked_wrap
        device_class = importer.load("handheld.runtime.device").Device
        show = device_class.show

        def checked_show(device, view, *details, **options):
            def checked_view(canvas, *details):
                inspector._on_canvas = []
                ms = view(canvas, *details)
                lit = _lit(canvas)
                for words, ink, lit_ink in inspector._on_canvas:
                    if lit & ink != lit_ink:
                        inspector._complain(f"{words!r} is drawn over", canvas)
                return ms

            return show(device, checked_view, *details, **options)

        device_class.show = checked_show
        words = importer.load("handheld.race.views.words")
        words.supplies = lambda car: "\x0c\x0c\x0c\x0c \x0e4"
