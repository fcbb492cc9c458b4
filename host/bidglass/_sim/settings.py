"""Setting a simulated handheld up from outside."""

from types import ModuleType
from typing import Any

from bidglass._formats.documents import newest_copy
from bidglass._sim.virtual_pico import VirtualPico
from shared_rules.stored import framing, paths


def _stored(chip: VirtualPico) -> tuple[int, dict[str, Any]]:
    copies = chip.path(paths.DATA).glob("settings.[01]")
    sequence, settings = newest_copy("settings", [copy.read_bytes() for copy in copies])
    return sequence, settings or {}


def language_of(chip: VirtualPico) -> str:
    """The language's code, which is empty until one is chosen."""
    return str(_stored(chip)[1].get("language") or "")


def set_language(chip: VirtualPico, code: str) -> None:
    """The language holds from the firmware's next start."""
    sequence, settings = _stored(chip)
    content = framing.encode(settings | {"language": code}, sequence + 1)
    chip.write_file(f"{paths.DATA}/settings.{(sequence + 1) & 1}", content)


def keep_lit(chip: VirtualPico) -> None:
    """Stops the screen from going dark.

    A simulator has no battery to spare, and a dark screen would swallow a press.
    """

    def never_idle(module: ModuleType) -> None:
        module.Idle.update = lambda *_: None

    chip.on_start = lambda importer: never_idle(importer.load("handheld.runtime.idle"))
    chip.on_start(chip.importer)
