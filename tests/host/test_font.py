import struct
import unicodedata
from itertools import pairwise
from string import ascii_letters

import pytest

from bidglass._formats.font import ASCENT, glyphs, packed_font

CZECH_AND_GERMAN = "áčďéěíňóřšťúůýžäöü"
OTHER_LATIN = "ĺľŕąćęłńśźżőűđășțţğşœÿāēģīķļņūėįų"
CYRILLIC = "".join(map(chr, range(0x430, 0x450))) + "ёєіїґ"


def glyph(letter):
    return glyphs()[ord(letter)]


def both_cases(letters):
    return letters + letters.upper()


@pytest.mark.parametrize(
    "letters", [ascii_letters + both_cases(CZECH_AND_GERMAN) + "ß", both_cases(CYRILLIC)]
)
def test_the_letters_of_an_alphabet_all_differ(letters):
    seen = {}
    for letter in letters:
        assert seen.setdefault(glyph(letter), letter) == letter


def test_other_languages_and_the_gestures_are_covered():
    codes = [*range(0xC0, 0x100), 0x130, 0x131, 0x2013, 0x2018, 0x2019, 0x201A]
    codes += map(ord, both_cases(OTHER_LATIN) + "¡¿°“”„—…↑→↓←●▬↕↔✚")
    assert [chr(code) for code in codes if not any(glyphs().get(code, ()))] == []
    assert glyph("\N{NO-BREAK SPACE}") == glyph(" ")


@pytest.mark.parametrize("capital", CZECH_AND_GERMAN.upper())
def test_an_accented_capital_keeps_its_base(capital):
    base = glyph(unicodedata.normalize("NFD", capital)[0])
    assert tuple(column >> ASCENT << ASCENT for column in glyph(capital)) == base


@pytest.mark.parametrize("letter", "áčéěíňóřšúůžäöü")
def test_a_small_letter_has_a_gap_under_its_accent(letter):
    assert any(column % (1 << ASCENT) for column in glyph(letter))
    assert not any(column >> ASCENT & 1 for column in glyph(letter))


def test_czech_and_german_letters_are_narrow():
    assert max(len(glyph(letter)) for letter in both_cases(CZECH_AND_GERMAN) + "ß") <= 5


def test_the_packed_font_decodes_to_the_glyphs():
    font = packed_font()
    assert len(font) < 3400
    (count,) = struct.unpack_from("<H", font)
    entries = list(struct.iter_unpack("<HH", font[2 : 2 + 4 * (count + 1)]))
    codes = [code for code, _ in entries]
    assert codes == sorted(set(codes)) and codes[:128] == list(range(128))
    assert entries[-1] == (0xFFFF, len(font))
    decoded = {}
    for (code, place), (_, following) in pairwise(entries):
        columns, lift = font[place & 0x3FFF : following & 0x3FFF], place >> 14
        assert lift == 0 or any(column & 1 for column in columns), "lifted more than it needs"
        if columns:
            decoded[code] = tuple(column << (ASCENT - lift) for column in columns)
    assert decoded == glyphs()
