"""The "New game" form, and the match that it asks for. _web/static/set_up/types.js has its shape."""

from bidglass._formats.robots import sides
from bidglass._formats.roster.roster_file import typed_name
from bidglass._formats.text import shorten
from bidglass._messages.errors import UserError
from bidglass._table import Json
from bidglass._table.asked import Asked, MalformedError
from bidglass._table.scenes.drawings import board_json, robots_json
from shared_rules.race.live.race import LIVE_PRESETS
from shared_rules.rng import Rng
from shared_rules.robots import events, presets
from shared_rules.robots.board import ABSENT, NO_ROBOTS, Board, Position
from shared_rules.robots.details import are_rules
from shared_rules.robots.match import Match
from shared_rules.robots.moves import in_play, placed
from shared_rules.robots.players import MAX_PLAYERS, MOST_HANDICAP, Player
from shared_rules.robots.printed import SIDE_NAMES, random_sides
from shared_rules.robots.targets import scatter
from shared_rules.seats import usual_seats

PRINTED, RANDOM, STORED = "printed", "random", "stored"  # a random board is of printed sides too
PRESETS = {
    "match": {"house": presets.HOUSE, "official": presets.OFFICIAL, "family": presets.FAMILY},
    "afterFamily": presets.AFTER_FAMILY,
    "race": LIVE_PRESETS,
}
Boards = dict[str, Position]  # the stored ones, by name


def person_called(typed: str, regulars: list[str]) -> str:
    """A regular is known in any letter case. An empty name is a guest's."""
    if not typed or typed in regulars:
        return typed
    name = typed_name(typed)
    return next((each for each in regulars if each.casefold() == name.casefold()), name)


def refuse_twins(names: list[str]) -> None:
    folded = [name.casefold() for name in names]
    for name in (name for name in names if name and folded.count(name.casefold()) > 1):
        raise UserError(f"{name} is there twice. Remove one, or add an initial.")


def rules_in(asked: Asked) -> Json:
    rules = {key: asked.part("rules").unchecked(key) for key in presets.default_rules()}
    if not are_rules(rules):
        raise MalformedError("rules")
    return rules


def _players(asked: Asked, regulars: list[str]) -> tuple[Player, ...]:
    names = [person_called(name, regulars) for name in asked.texts("people")]
    has_computer = asked.has("computer") and not asked.flag("isQuick")
    if not 0 < len(names) <= MAX_PLAYERS - has_computer:
        raise UserError(f"a match is for 1 to {MAX_PLAYERS}, with the computer. Change who plays.")
    refuse_twins(names)
    people = tuple(map(Player, names, usual_seats(len(names))))
    handicaps = (
        asked.numbers("handicaps", range(MOST_HANDICAP + 1)) if asked.has("handicaps") else []
    )
    for person, moves in zip(people, handicaps, strict=False):
        person.handicap = moves or None
    return people + ((Player(level=asked.number("computer", range(3))),) if has_computer else ())


def _choice_of_board(asked: Asked, rng: Rng) -> Json:
    """The board that the form chooses. If it names no sides, they are drawn."""
    chosen = asked.part("board")
    if (kind := chosen.text("kind")) == STORED:
        return {"kind": kind, "name": chosen.text("name")}
    if kind not in (PRINTED, RANDOM):
        raise MalformedError("kind")
    if not chosen.has("sides"):
        return {"kind": kind, "sides": [SIDE_NAMES[side] for side in random_sides(rng)]}
    return {"kind": kind, "sides": sides.parse_sides(" ".join(chosen.texts("sides")))}


def _position(choice: Json, rules: Json, boards: Boards) -> Position:
    if choice["kind"] != STORED:
        return Position(sides.board_of(choice["sides"], rules["barriers"]))
    if choice["name"] not in boards:
        raise UserError(f"there is no board {shorten(choice['name'])} any more. Choose another.")
    return boards[choice["name"]]


def _standing(asked: Asked, board: Board) -> tuple[int, ...]:
    """The form's robots, except those that cannot stand on this board."""
    robots: tuple[int, ...] = NO_ROBOTS
    for each in asked.parts("robots"):
        cell = each.number("cell", range(256))
        if board.can_hold(cell) and cell not in robots:
            robots = placed(robots, each.number("robot", range(len(robots))), cell)
    return robots


def _completed(robots: tuple[int, ...], board: Board, count: int, rng: Rng) -> tuple[int, ...]:
    """The first `count` robots, as far as there is room. Those that stand somewhere stay."""
    free = [cell for cell in scatter(board, len(robots), rng) if cell not in robots[:count]]
    cells = [cell if cell != ABSENT or not free else free.pop(0) for cell in robots[:count]]
    return (*cells, *NO_ROBOTS[count:])


def printed_sides() -> Json:
    return {name: board_json(sides.side(name)) for name in SIDE_NAMES}


def printed_board(asked: Asked) -> Json:
    return board_json(sides.board_of(sides.parse_sides(" ".join(asked.texts("sides")))))


def laid_out(asked: Asked, boards: Boards, rng: Rng) -> Json:
    """The form's board with robots on it: as they are given, as they are stored, or at random."""
    choice, rules = _choice_of_board(asked, rng), rules_in(asked)
    position = _position(choice, rules, boards)
    board, robots = position.board, position.robots
    if asked.has("robots") or not in_play(robots):
        given = _standing(asked, board) if asked.has("robots") else NO_ROBOTS
        robots = _completed(given, board, presets.robot_count(rules), rng)
    return {
        "choice": choice,
        "board": board_json(board),
        "robots": robots_json(robots),
        "openCells": board.open_cells(),
    }


def new_match(asked: Asked, boards: Boards, regulars: list[str], rng: Rng) -> tuple[Match, Json]:
    """Returns the match, and how its board was chosen."""
    choice, rules, players = (
        _choice_of_board(asked, rng),
        rules_in(asked),
        _players(asked, regulars),
    )
    seed = rng.fork().state
    if asked.flag("isQuick"):
        if (draws := asked.text("draws")) not in ("", presets.ANY_CELL, presets.CHIPS):
            raise MalformedError("draws")
        match = Match(rules, players, seed)
        names = choice["sides"] if choice["kind"] == PRINTED else []
        match.apply((events.DRAW_TARGETS, draws, tuple(map(SIDE_NAMES.index, names))), 0)
        return match, choice
    position = _position(choice, rules, boards)
    robots = _standing(asked, position.board)
    if not 0 < len(in_play(robots)) == len(asked.parts("robots")):
        raise UserError(
            "a robot has no cell to stand on, as the board has changed. Choose it again."
        )
    match = Match(rules, players, seed, position.board, robots, choice["kind"] == PRINTED)
    if position.target and robots == position.robots:
        match.apply((events.SET_TARGET, position.target), 0)  # The rules may refuse it.
    return match, choice


def form_after(match: Match | None, board: Json | None) -> Json:
    """The form as it is first shown: with the last match's players, rules and board."""
    present = [each for each in match.players if not each.is_away] if match else []
    return {
        "isQuick": bool(match and not match.board),
        "people": [each.name for each in present if each.level is None],
        "handicaps": [each.handicap or 0 for each in present if each.level is None],
        "computer": next((each.level for each in present if each.level is not None), None),
        "rules": match.rules if match else presets.default_rules(),
        "draws": match.draws if match else "",
        "board": board or {"kind": RANDOM},
    }


def with_a_board(form: Json, boards: Boards) -> Json:
    """Falls back on a random board, if the form's stored one has gone."""
    is_gone = form["board"]["kind"] == STORED and form["board"]["name"] not in boards
    return form | {"board": {"kind": RANDOM}} if is_gone else form
