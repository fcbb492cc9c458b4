"""The page's words. Its own are in translations/, and names and tiles are the handheld's."""

import inspect
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from bidglass._firmware import languages
from bidglass._formats.race import track_file
from bidglass._solver import flaws
from bidglass._table import Json
from bidglass._table.set_up import PRESETS
from bidglass._workshop import contents
from shared_rules import sounds
from shared_rules.race.controller import COMMANDS
from shared_rules.race.words import MEANINGS

STATIC = Path(__file__).parent / "static"
FOLDER = Path(__file__).parent / "translations"


def template() -> Catalog:
    catalog = Catalog()
    for path in sorted(STATIC.rglob("*.js")):
        keywords, options = {"t": None, "tn": (1, 2)}, {"parse_template_string": True}
        for _, text, notes, _ in extract_from_file(
            "javascript", path, keywords, ["Translators:"], options, strip_comment_tags=True
        ):
            catalog.add(text, None, [(path.name, 1)], auto_comments=notes)
    for module in (flaws, track_file, contents):
        path = Path(inspect.getfile(module))
        for _, text, notes, _ in extract_from_file(
            "python", path, {"Flaw": (1,)}, ["Translators:"], strip_comment_tags=True
        ):
            catalog.add(text, None, [(path.name, 1)], auto_comments=notes)
    return catalog


@cache
def texts_in(code: str) -> Json:
    """What is not translated is left out, and so shows in English."""
    language, path = languages.installed()[code], FOLDER / f"{code}.po"
    own: dict[str, list[str]] = {}
    for entry in languages.read_catalog(path) if path.exists() else ():
        text = entry.id if isinstance(entry.id, str) else entry.id[0]
        forms = [entry.string] if isinstance(entry.string, str) else list(entry.string or ())
        if text and forms and all(forms) and not entry.fuzzy:
            own[text] = forms
    return {
        "own": own,
        "stock": {m.text: forms[0] for m, forms in language.translated.items() if not m.context},
        "formOfCount": list(languages.form_of_count(language)),
    }


def constants() -> Json:
    """What every page is told at its start, wherever its game runs."""
    return {
        "languages": {code: each.name for code, each in languages.installed().items()},
        "tunes": {name: tune for name, tune in vars(sounds).items() if name.isupper()},
        "tiles": list(zip(COMMANDS, MEANINGS, strict=True)),
        "presets": PRESETS,
    }
