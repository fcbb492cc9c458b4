"""Whole games as key scripts. They are worked out in the simulator, and can be replayed anywhere."""

from shared_rules.race import match as race_match
from shared_rules.robots import bids
from shared_rules.robots.match import ENDED, resumed_match
from shared_rules.robots.opponent import Opponent
from shared_rules.robots.players import at_side, seat_of
from shared_rules.robots.solver import Solver
from shared_rules.seats import ALONG
from tests.firmware.race_keys import CLOCK, DONE, flicks
from tests.support.beginner import best_slides
from tests.support.handheld import THREE_SEATS, rules, simulated
from tests.support.reading import drawn

FLICKS = ("up", "right", "down", "left")
SOUTH, WEST, EAST = "down", "left", "right"
MATCH_SETTINGS = {"people": THREE_SEATS, "rules": rules(penalty=True), "seed": 4}
RACE_SETTINGS = {
    "drivers": [4, [[-1, 0, 0], [2, 6, 3], [-1, 4, 2], [0, 3, 4]]],
    "racers": [["Ann", ""], ["", ""], ["Markéta Nováková", "Markéta"], ["", ""]],
    "race": {"count_slides": True, "rows": 30, "all_places": True, "preview": True},
}


class Recording:
    """Plays on a simulated handheld, and notes the keys and the frames that were checked."""

    def __init__(self, handheld):
        self.handheld = handheld
        self.steps = []

    def play(self, keys):
        self.handheld.play(keys)
        self.steps.append(keys)

    def check(self, *texts):
        self.handheld.expect(*texts, within_ms=8000)
        self.steps.append(self.handheld.pixels)


def replay(steps, handheld):
    """A checked frame must appear, pixel for pixel. Blinking and thinking may delay it."""
    for step in steps:
        if isinstance(step, str):
            handheld.play(step)
            continue
        deadline = handheld.chip.now_ms + 10_000
        while handheld.pixels != step:
            assert handheld.chip.now_ms < deadline, (
                f"wanted{drawn(step)}\ngot{drawn(handheld.pixels)}"
            )
            handheld.chip.run(40)


def saved_match(handheld, game="referee"):
    return resumed_match(handheld.saved(game), 0)


def shortest_route(position, ricochet=False):
    """None unless it is quickly found."""
    solver = Solver(bytearray(200_000))
    solver.start(position, ricochet)
    while not solver.step() and solver.steps < 20_000:
        pass
    return solver.route if solver.proven else None


def bid_keys(match, seat, number):
    change = number - bids.suggestion(match.rules, match.bids, 0)
    return f"{seat} {'up' if change > 0 else 'down'}*{abs(change)} click wait:0.3"


def pointing_keys(players, index):
    side = seat_of(players, index) & 3
    there = at_side(players, side)
    return FLICKS[side] + (f" {FLICKS[ALONG[side][there.index(index)]]}" if there[1:] else "")


def route_keys(route, held):
    keys = []
    for robot, direction in route:
        if robot != held:
            keys += ["click", FLICKS[held if robot == 4 else robot]]
        keys.append(FLICKS[direction])
        held = robot
    return " ".join(keys)


def _with_detours(position, route, count):
    opponent = Opponent(2, position, route, False, 1)
    while not opponent.step():
        pass
    return opponent.route(len(route) + count)


def _eventful_round(game, match, route):
    """A taken number, a power cut, a route shorter than its bid, an undo, and a fallback that wins."""
    handheld, length, runner = game.handheld, len(route), match.target[1]
    game.play(bid_keys(match, WEST, length + 1))
    game.play(f"{EAST} up")
    handheld.expect(f"{length + 1} is taken by West")
    game.play("click wait:61")
    game.check("TIME", "West", "East")
    game.play("click wait:0.5 power wait:1")
    game.check("West", f"0/{length + 1}")
    game.play(route_keys(route, runner) + " wait:1")
    game.check("Failed", f"arrived in {length}, bid {length + 1}", "Minus one", "Next: East")
    game.play("long")
    game.check(f"{length - 1}/{length + 1}", "Undone: the minus point")
    game.play(route_keys(route[-1:], runner) + " wait:1 click")
    game.check("East", f"0/{length + 2}")
    game.play(route_keys(_with_detours(match.position(), route, 2), runner) + " wait:1")
    game.check("Success", f"arrived in {length + 2}, bid {length + 2}")
    game.play("click")
    game.check(f"Best: {length}", "-1")
    assert saved_match(handheld).scores == (0, -1, 1)
    game.play("up right")
    game.check("Best route", f"2/{length}")
    game.play("long click")
    game.check("Move robots")
    game.play("click")


def full_match():
    with simulated(**MATCH_SETTINGS) as handheld:
        game = Recording(handheld)
        game.check("Referee")
        game.play("up click right down click down click up")
        game.check("Low right")
        game.play("click click click click click")
        while (match := saved_match(handheld)).phase != ENDED:
            game.check(f"Round {match.round}")
            route = shortest_route(match.position())
            if not route or not _with_detours(match.position(), route, 2):
                game.play("wait:2 click left click")
            elif not any(match.scores):
                _eventful_round(game, match, route)
            else:
                seat = SOUTH if match.round == 5 else EAST
                game.play(bid_keys(match, seat, len(route)) + " click right")
                game.play(route_keys(route, match.target[1]) + " wait:1 click")
                game.check("Perfect!")
                game.play("click click")
        game.check("East", "wins with 10 points!")
        game.play("up")
        game.check("Perfect", "Pts")
        return game.steps


def saved_race(handheld):
    return race_match.resumed_race(handheld.saved("race"), 0)


def full_race():
    with simulated(**RACE_SETTINGS) as handheld:
        game = Recording(handheld)
        game.play("right click click")
        game.check("Cars")
        game.play("click")
        while (race := saved_race(handheld)).phase != race_match.OVER:
            if handheld.shows("to go") and not handheld.shows("↑ yes"):
                game.play("wait:2")  # for any toast
                game.check("→ start")
                person = next(filter(race.is_person, race.waiting()))
                game.play(CLOCK + flicks(best_slides(race, person)))
                game.check("slide")
                game.play(DONE + "wait:0.5 power wait:1" * ((race.round, person) == (2, 0)))
            elif handheld.shows("thinking"):
                game.play("wait:1")
            elif handheld.shows("skip"):
                game.play("wait:0.5")
            else:
                game.check()
                is_asked = handheld.shows("What pays?") or handheld.shows("↑ yes")
                game.play("up" if is_asked else "click")
        game.check("wins!", "4. ")
        return game.steps
