"""Starting the emulated Pico on saved games: those of the format's version 1, and those of random play."""

import json
import random

from bidglass._sim.virtual_pico import ready_settings
from shared_rules.stored import framing, paths
from shared_rules.stored.profiles import PROFILES
from tests.pico.installed import emulated
from tests.support.random_play import GAMES, states
from tests.support.stored_saves import SAMPLES

_EMPTY_THE_FOLDER = f"""
import os
for name in os.listdir({paths.DATA!r}):
    if name[-2:] in (".0", ".1") and name[:-2] != "profile":
        os.remove({paths.DATA!r} + "/" + name)
"""


def put_files(chip, files):
    """In place of all settings and games."""
    chip.execute(_EMPTY_THE_FOLDER)
    for name, content in files.items():
        chip.write_file(f"{paths.DATA}/{name}", content)


def loaded(chip, name):
    """The document as the Pico's own code reads it."""
    code = f"import json\nfrom handheld.storage.documents import Store\nprint(json.dumps(Store().load({name!r})))"
    return json.loads(chip.execute(code))


def old_files(name):
    return {file: text.encode() for file, text in SAMPLES[name]["files"].items()}


def start_on_old_saves(names):
    with emulated() as handheld:
        for name in names:
            put_files(handheld.chip, old_files(name))
            handheld.play("power")
            handheld.expect(*SAMPLES[name]["shows"] or ["Bidglass"], within_ms=3000)


def random_saves(count, seed):
    """For each game its largest save, and others at random. None is of a game that is over."""
    rng, saves = random.Random(seed), []
    for name in GAMES:
        found = [game.document(now) for game, now in states(name, rng, 3000) if not game.is_over()]
        chosen = [max(found, key=lambda document: len(json.dumps(document)))]
        saves += [(name, each) for each in chosen + rng.sample(found, count // len(GAMES) - 1)]
    return saves


def start_on_random_saves(count, seed):
    """Each must come to the screen, and the Pico's own save of it must be what it was given."""
    with emulated() as handheld:
        chip = handheld.chip
        for name, document in random_saves(count, seed):
            settings = ready_settings(PROFILES["analog"], last=[name, "playing"], language="cs")
            put_files(chip, {f"{name}.0": framing.encode(document, 0, 2), "settings.0": settings})
            handheld.play("power wait:0.3")
            handheld.await_boot()
            assert not handheld.shows("Bidglass") and not handheld.crash_log(), document
            package = (
                "race.match import resumed_race"
                if name == "race"
                else "robots.match import resumed_match"
            )
            code = f"import json\nfrom shared_rules.{package} as resumed\n"
            chip.soft_reset()
            code += (
                f"print(json.dumps(resumed(json.loads({json.dumps(document)!r}), 0).document(0)))"
            )
            assert json.loads(chip.execute("import main\n" + code)) == json.loads(
                json.dumps(document)
            )
