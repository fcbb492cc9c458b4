"""Telling a name whose spelling was corrected from a newcomer's.

Jan and Jana, or Jana and Hana, are two people. So only slips that seldom make another name count.
"""

import difflib
import re

from bidglass._formats.text import unaccented

_LONG_ENOUGH_TO_LOSE_A_LETTER, _LONG_ENOUGH_FOR_A_WRONG_ONE = 5, 10


def _is_slip(one: str, other: str) -> bool:
    """Whether two letters are swapped, or one inside a word is missing or wrong.

    `one` must not be the longer name.
    """
    at = next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), len(one))
    if len(one) > 3 and other == one[:at] + one[at : at + 2][::-1] + one[at + 2 :]:
        return True
    is_inside = at > 0 and other[at - 1] != " " and other[at + 1 : at + 2].strip() != ""
    if other[:at] + other[at + 1 :] == one:
        return is_inside and len(other) >= _LONG_ENOUGH_TO_LOSE_A_LETTER
    is_in_a_surname = " " in one[:at] and len(one) >= _LONG_ENOUGH_FOR_A_WRONG_ONE
    return is_inside and is_in_a_surname and one[at + 1 :] == other[at + 1 :]


def _is_respelt(old: str, new: str) -> bool:
    words = (re.findall(r"\w+", unaccented(name)) for name in (old, new))
    one, other = sorted((" ".join(each) for each in words), key=len)
    undoubled = [re.sub(r"([^\W\d])\1", r"\1", name) for name in (one, other)]
    if not one or re.findall(r"\d+", one) != re.findall(r"\d+", other):
        return False
    return undoubled[0] == undoubled[1] or _is_slip(one, other)


def respellings(before: list[str], after: list[str]) -> dict[str, str]:
    """Each name that has gone and the one that has come for it, where there is no doubt."""
    gone = [name for name in before if name not in after]
    come = [name for name in after if name not in before]
    pairs = [(old, new) for old in gone for new in come if _is_respelt(old, new)]
    olds, news = [old for old, _ in pairs], [new for _, new in pairs]
    return {old: new for old, new in pairs if olds.count(old) == news.count(new) == 1}


def replacements(before: list[str], after: list[str]) -> dict[str, str]:
    """Each name that has gone and the one that has come in its place, whoever that may be."""
    runs = difflib.SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    pairs = (
        pair
        for tag, old_start, old_end, new_start, new_end in runs
        if tag == "replace"
        for pair in zip(before[old_start:old_end], after[new_start:new_end], strict=False)
    )
    return {old: new for old, new in pairs if old not in after and new not in before}
