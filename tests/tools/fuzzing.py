"""Coverage-guided fuzzing of each reader with atheris: `python -m tests.tools.fuzzing NAME SECONDS`.

A reader may answer or refuse. Any other exception is a finding, and so is an input that takes
over five seconds. atheris leaves that input in build/.
"""

import contextlib
import io
import random
import re
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

ROOT = Path(__file__).parents[2]
NAMES = (
    *("board", "side", "json", "asp", "ids", "dump", "track"),
    *("pins", "players", "route", "program", "backup"),
)
_WORDS = """format: name: sides: robots: target: puzzle: barriers: bidglass moves red blue silver any vortex
circle %* *% #const dim( barrier( pos( +---+ \u2014 \u2026 \t // then !DriftingDroids_game! "walls": base: sda:"""


def _targets():
    """By name: the reader, and samples to start from. What is read must also draw and pack."""
    import base64

    from bidglass._device import backup
    from bidglass._formats.folder.contents import item_of
    from bidglass._formats.race import notation as race_notation
    from bidglass._formats.race import track_file
    from bidglass._formats.robots import driftingdroids, routes
    from bidglass._formats.robots.board_file import write_board
    from bidglass._formats.robots.positions import parse_positions
    from shared_rules.robots.engine import MatchEngine
    from shared_rules.stored import orders
    from tests.support import damage
    from tests.support.random_play import new_game

    def positions(text):
        for entry in parse_positions(text, "f", "f"):
            write_board(entry)
            item_of(Path("f"), entry)

    def track(text):
        track_file.looks_like_a_track(text)
        item_of(Path("f"), track_file.parse_track(text, "f", "f"))

    def dump(content):
        """With a right checksum, which the fuzzer would never find."""
        text = base64.b64encode(struct.pack(">I", len(content)) + zlib.compress(content))
        positions(f"{driftingdroids.DUMP_MARK}{zlib.crc32(text):08X}!{text.decode()}!")

    def zipped(content):
        sys.stdin = io.TextIOWrapper(io.BytesIO(content))
        backup.load_backup(Path("-"))

    def order(content):
        """With a right checksum too, and on into a match's engine."""
        orders.order_in(content)
        found = orders.order_in(base64.b64encode(struct.pack(">I", zlib.crc32(content)) + content))
        if found:
            engine = MatchEngine(
                "referee", new_game("referee", random.Random(1)), 0, lambda: [1, 1]
            )
            engine.follow(0)
            engine.tick(0)
            engine.submit(found[1], orders.event_for(engine.game, found[4]), 0)

    sent = (
        "[5,0,7]",
        '[15,{"goal":3}]',
        '[21,1,["Eva",3,null,"",false]]',
        "[13,[1,0]]",
        '[22,"cell",[]]',
    )

    def texts(read, *samples):
        found = [damage.SAMPLES[each].text if each in damage.SAMPLES else each for each in samples]
        return lambda content: read(content.decode(errors="replace")), [t.encode() for t in found]

    return {
        "board": texts(positions, "board", "printed board", "pack"),
        "side": texts(damage.side, "side"),
        "json": texts(positions, "json"),
        "asp": texts(positions, "asp", "clingo"),
        "ids": texts(positions, "ids", "dumps"),
        "dump": (dump, [driftingdroids._inflate(damage.DUMPS[0])]),
        "track": texts(track, "track", "packed track", "section"),
        "pins": texts(damage.pins, "pins", "bare pins"),
        "players": texts(damage.players, "players"),
        "route": texts(routes.parse_route, "red D R D, s E.", "1. gE 2. rNE"),
        "program": texts(race_notation.parse_program, "F2 + L1 _ T"),
        "order": (order, [f"[2,1,-1,0,[1,1,1,0],{event}]".encode() for event in sent]),
        "backup": (zipped, [backup.pack_backup({"settings.0": b"bidglass 1 0 0\n{}"})]),
    }


def _fuzz(name, seconds):
    import atheris

    with atheris.instrument_imports(include=["bidglass", "shared_rules"]):
        from bidglass._formats.lines import warnings_to
        from bidglass._messages.errors import UserError

        read, samples = _targets()[name]

    def try_one(content):
        with contextlib.suppress(UserError), warnings_to(lambda _: None):
            read(content)

    corpus = Path(sys.argv[3])
    for number, sample in enumerate(samples):
        (corpus / str(number)).write_bytes(sample)
    words = (
        "".join(f"\\x{byte:02x}" for byte in word.encode()) for word in re.split("[ \n]", _WORDS)
    )
    (dictionary := corpus / "words").write_text("".join(f'"{word}"\n' for word in words))
    flags = f"-max_total_time={seconds} -timeout=5 -max_len=4096 -seed=1 -dict={dictionary}"
    atheris.Setup([name, str(corpus), *flags.split(), f"-artifact_prefix=build/{name}-"], try_one)
    atheris.Fuzz()


def fuzz_one(name, seconds):
    """Returns how many inputs were tried. libFuzzer ends its process, so it gets its own."""
    (ROOT / "build").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as corpus:
        words = [sys.executable, "-m", "tests.tools.fuzzing", name, str(seconds), corpus]
        done = subprocess.run(words, cwd=ROOT, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, f"{name}:\n{done.stdout[-3000:]}{done.stderr[-1500:]}"
    return int(re.findall(r"Done (\d+) runs", done.stderr)[-1])


def fuzz_all(seconds):
    tried = ", ".join(f"{name} {fuzz_one(name, seconds):,}" for name in NAMES)
    return f"{seconds} s each, no traceback and no hang. Inputs: {tried}"


if __name__ == "__main__":
    _fuzz(sys.argv[1], int(sys.argv[2]))
