"""A history as full as a busy club's: eight players, long matches, and many bids in each round."""

import random
from functools import cache

from bidglass._club.letters import MOST_ROWS
from handheld.history.log import MOST_FILES, Log
from shared_rules.rng import Rng
from shared_rules.robots.board import Position
from shared_rules.robots.match import Match
from shared_rules.robots.packed import pack_position
from shared_rules.robots.players import Player
from shared_rules.robots.reports import packed_round
from shared_rules.robots.targets import scatter
from shared_rules.stored import framing, ledger, paths, results
from shared_rules.stored.logs import RESULTS, ROUNDS, SETTING
from tests.support.generated import printed_position
from tests.support.handheld import rules

NAMES = [f"{name}{number}" for name in ("Žofie", "Jürge", "Přemy", "Šárka") for number in range(10)]
ROUNDS_A_MATCH = 55  # eight even players take about so many to ten points
_REFEREE = 1


class _Files(dict):
    """Stands in for the autosave."""

    def append(self, path, first_line, record):
        self[path] = self.get(path, first_line) + record


def _round(match, number, rng):
    """Five bids, and in every other round a route that fails first."""
    match.round, match.stands = number, True
    match.target = next(match.candidates())
    match.bids = tuple(zip(rng.sample(range(8), 5), range(8, 13), strict=True))
    match.shown = "a" * 8 + "." + ("b" * 9 + ".") * (number & 1)
    return packed_round(match) + bytes((8, 1))


def add_match(logs, game_id, rng, rounds=ROUNDS_A_MATCH):
    """Returns its result."""
    board = printed_position(game_id % 7).board
    match = Match(rules(), (Player(),) * 8, 1, board, scatter(board, 4, Rng(game_id)))
    for number in range(1, rounds + 1):
        logs[ROUNDS].add(_REFEREE, game_id, _round(match, number, rng))
    if rounds:
        logs[ROUNDS].add(_REFEREE + SETTING, game_id, pack_position(Position(board)))
    players = [(name, rng.randrange(11), False) for name in rng.sample(NAMES, 8)]
    result = results.Result("referee", [game_id, 1, game_id], ROUNDS_A_MATCH, True, players)
    logs[RESULTS].add(_REFEREE, game_id, result.packed())
    return result


@cache
def full_history(files_too_many=1):
    """By path. Its oldest results have no rounds left."""
    files, rng, kept = _Files(), random.Random(1), ledger.blank(1)
    logs = {name: Log(files, name, 0, 4096, MOST_FILES) for name in (ROUNDS, RESULTS)}
    game_id = 0
    while len(files) < MOST_FILES + files_too_many:
        game_id += 1
        ledger.file(kept, add_match(logs, game_id, rng, ROUNDS_A_MATCH * (game_id > 300)))
    return files | {f"{paths.DATA}/history.0": framing.encode(kept, 0, framing.VERSIONS["history"])}


def fill_history(chip, files_too_many=1):
    for path, content in full_history(files_too_many).items():
        chip.write_file(path, content)


def fill_with_a_club(chip):
    """With the largest table that a laptop gives a handheld, beside its own."""
    fill_history(chip, 0)
    club = {f"Markéta Nováková {number}": [99, 9, 300 + number] for number in range(MOST_ROWS)}
    chip.write_file(f"{paths.DATA}/club.0", framing.encode({"season": 1, "table": club}, 0))
