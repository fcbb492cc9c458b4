"""Random events for both games, most of them possible and some not."""

from bidglass._formats.robots.sides import board_of
from shared_rules.race import events as race_events
from shared_rules.race.controller import TILES
from shared_rules.race.drivers import Driver
from shared_rules.race.match import Race
from shared_rules.race.track import random_track
from shared_rules.race.turn import TurnWatcher
from shared_rules.rng import Rng
from shared_rules.robots import events, seat_changes
from shared_rules.robots.match import DRAWING, Match
from shared_rules.robots.players import Player
from shared_rules.robots.presets import OFFICIAL
from shared_rules.robots.targets import scatter
from shared_rules.seats import usual_seats
from tests.support.boards import CORNER, position
from tests.support.handheld import rules

GAMES = ("quick", "referee", "race")
_BOARDS = (position(CORNER).board, board_of(["1D", "2A", "3D", "4B"]))


def _rules(rng):
    chosen = rules(**OFFICIAL) if rng.random() < 0.3 else rules()
    return chosen | {"goal": rng.choice((1, 3, 10)), "penalty": rng.random() < 0.5}


def new_game(name, rng):
    if name == "race":
        at_table = rng.random() < 0.5
        track = random_track(rng.randint(4, 8), rng.choice((8, 100)), Rng(rng.randrange(999)))
        drivers = tuple(
            Driver(rng.randrange(8), lane, None if at_table else rng.choice((None, None, 0, 2)))
            for lane in range(rng.randint(1 + at_table, 4))
        )
        options = {"all_places": rng.random() < 0.5, "count_slides": rng.random() < 0.3}
        return Race(
            options, drivers, 1, None if at_table and rng.random() < 0.5 else track, at_table
        )
    count = rng.choice((1, 3, 7, 8))
    players = [Player("Žofinka", seat) for seat in usual_seats(count)]
    if name == "quick":
        return Match(_rules(rng), tuple(players), 1)
    if count < 8:
        players.insert(rng.randint(0, count), Player(level=rng.randrange(3)))
    board = rng.choice(_BOARDS)
    robots = scatter(board, rng.choice((4, 5)), Rng(rng.randrange(999)))
    return Match(_rules(rng), tuple(players), 1, board, robots, rng.random() < 0.5)


def _changed_players(match, rng):
    """Somebody joins, leaves, comes back or changes seats."""
    players = seat_changes.copies(match.players)
    if rng.random() < 0.3:
        players.append(Player(f"Příchozí {len(players)}", 0, None, f"Příchoz{len(players)}", True))
    mover = rng.choice([player for player in players if player.level is None][-4:])
    if rng.random() < 0.3:
        mover.is_away = True
    else:
        seat_changes.sit(players, mover, rng.randrange(4), rng.randrange(2))
    return tuple(players)


def _match_event(match, rng):
    count = len(match.players)
    details = {
        events.SET_TARGET: lambda: [next(match.candidates()) if match.phase == DRAWING else (0, 0)],
        events.BID: lambda: [rng.randrange(count + 1), rng.choice((0, 2, 3, 5, 9, 60, 99))],
        events.PUSH: lambda: [rng.randrange(5), rng.randrange(4)],
        events.JUDGE: lambda: [rng.random() < 0.5],
        events.IT_WORKED: lambda: [rng.randrange(5)],
        events.NEXT_ROUND: lambda: [rng.randrange(4)],
        events.END: lambda: [rng.randrange(4)],
        events.CORRECT_SCORES: lambda: [tuple(rng.choices((-99, 0, 0, 0), k=count))],
        events.MOVE_ROBOT: lambda: [rng.randrange(5), rng.randrange(64)],
        events.CHANGE_RULES: lambda: [_rules(rng)],
        events.HAND_OVER: lambda: [rng.randrange(count), rng.randrange(count + 1)],
        events.TAKE_BACK: lambda: [rng.randrange(count), match.bids[1:], rng.random() < 0.5],
        events.WITHDRAW: lambda: [rng.randrange(count)],
        events.CHANGE_PLAYERS: lambda: [_changed_players(match, rng)],
        events.DRAW_TARGETS: lambda: [
            rng.choice(("", "cell", "chips")),
            rng.choice(((), (0, 5, 10, 15))),
        ],
    }
    weights = {events.BID: 30, events.PUSH: 300, events.END: 0.2, events.SKIP: 1}
    kinds = list(match.EVENTS)
    (kind,) = rng.choices(kinds, [weights.get(k, 4) if match.allows(k) else 0.1 for k in kinds])
    return kind, *details.get(kind, list)()


class _Chooser(TurnWatcher):
    def __init__(self, rng):
        self._rng, self.answers = rng, []

    def wants_shield(self, car, cause):
        self.answers.append(self._rng.random() < 0.5)
        return self.answers[-1]


def choices_of_a_turn(race, watcher, wants_boost, after_slot=lambda turn, cars: None):
    """Tries the next turn out, and returns how many shields it spent as an F2."""
    (turn, cars), boosts = race.trial_turn(watcher), 0
    for tile in race.programs[race.driver()]:
        turn.run(tile)
        after_slot(turn, cars)
    while turn.can_boost() and wants_boost(turn):
        turn.boost()
        boosts += 1
    return boosts


def _drive(race, rng):
    if not race.allows(race_events.DRIVE):
        return [(), 0]
    chooser = _Chooser(rng)
    boosts = choices_of_a_turn(race, chooser, lambda turn: rng.random() < 0.5)
    return [tuple(chooser.answers), boosts]


def _race_event(race, rng):
    car, program = rng.randrange(len(race.cars)), tuple(rng.sample(TILES, 8))
    people = tuple(filter(race.is_person, race.waiting()))
    details = {
        race_events.START: [people if race.at_table else tuple(race.in_turn()[:1])],
        race_events.PAUSE: [],
        race_events.SLIDE: [rng.randrange(4)],
        race_events.TIME_UP: [],
        race_events.SUBMIT: [car, program, rng.randrange(90_000)],
        race_events.HAND_OUT_SMILEYS: [rng.random() < 0.5],
        race_events.ENTER_PROGRAM: [program],
        race_events.DRIVE: _drive(race, rng),
        race_events.NEXT_ROUND: [],
        race_events.DAMAGE: [car, rng.random() < 0.5],
        race_events.COUNT_AHEAD: [tuple(rng.sample(range(len(race.cars)), len(race.cars)))],
    }
    weights = {race_events.SLIDE: 12, race_events.DECLARE_FINISHER: 0.5}
    kinds = list(race.EVENTS)
    (kind,) = rng.choices(kinds, [weights.get(k, 4) if race.allows(k) else 0.1 for k in kinds])
    return kind, *details.get(kind, [car])


def random_event(game, rng):
    return (_race_event if isinstance(game, Race) else _match_event)(game, rng)


def states(name, rng, steps):
    """Yields the game, and the time, after each event that was accepted, and each undo."""
    game, now = new_game(name, rng), 0
    for _ in range(steps):
        now += rng.choice((0, 300, 5000))
        if rng.random() < 0.03:
            game.undo(now)
        elif game.apply(random_event(game, rng), now):
            continue
        yield game, now
        if game.is_over():
            game = new_game(name, rng)
