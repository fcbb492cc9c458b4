"""The board as KiCad has laid it out, kept as JSON for all that runs without KiCad."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path

from hardware.board import SURVEY
from hardware.board.footprints import FOOTPRINTS
from hardware.board.layout import Layout
from hardware.schematics.circuit import Circuit, Pin


@dataclass(frozen=True)
class Pad:
    """Placed as in layout.py. One that only holds its part has the number 0."""

    ref: str
    number: int
    x: float
    y: float
    size: float
    drill: float
    is_plated: bool


@dataclass(frozen=True)
class Survey:
    made_from: str
    files: dict[str, str]  # the digest of each that was made with it
    pads: list[Pad]

    @classmethod
    def load(cls, path: Path = SURVEY) -> "Survey":
        facts = json.loads(path.read_text("utf-8"))
        return cls(facts["made_from"], facts["files"], [Pad(**pad) for pad in facts["pads"]])

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self), indent=1) + "\n", "utf-8")

    def pad(self, pin: Pin) -> Pad:
        return next(pad for pad in self.pads if (pad.ref, pad.number) == pin)

    def middle_of(self, ref: str) -> tuple[float, float]:
        """Halfway between its outermost pins."""
        pins = [pad for pad in self.pads if pad.ref == ref and pad.number]
        xs, ys = [pad.x for pad in pins], [pad.y for pad in pins]
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def file_digest(path: Path) -> str:
    """Git may change a text's line ends."""
    return digest(path.read_bytes().replace(b"\r\n", b"\n"))


def design_digest(circuit: Circuit, layout: Layout) -> str:
    return digest(repr((circuit, layout, FOOTPRINTS)).encode())
