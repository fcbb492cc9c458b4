"""The laptop's race and the pages: what they ask of it, and what each alone may know."""

from collections.abc import Sequence

from bidglass._table import Json
from bidglass._table.asked import Asked, MalformedError
from bidglass._table.scenes.controls import moment_of
from bidglass._table.scenes.race import race_scene
from bidglass._table.seats import seats_in
from shared_rules.race import events
from shared_rules.race.car import Car
from shared_rules.race.coach import Coach
from shared_rules.race.controller import program_of
from shared_rules.race.live.engine import LiveEngine
from shared_rules.race.live.race import COUNTDOWN, SLIP_MS, LiveRace
from shared_rules.race.match import DRIVING, PROGRAMMING, Race
from shared_rules.race.planner import Rehearsal
from shared_rules.race.trace import Trace
from shared_rules.race.turn import TurnWatcher
from shared_rules.stored.orders import REMATCH

HOSTS_PAGE = "#host"  # This stands for the host's page among the seats. No player has such a key.
# Each intention has its kind of event, and the keys of its details.
RACE_INTENTIONS: dict[str, tuple[int, tuple[str, ...]]] = {
    "ready": (events.READY, ("car", "isReady")),
    "count-down": (events.COUNT_DOWN, ()),
    "pause": (events.PAUSE, ()),
    "slide": (events.MOVE_TILES, ("car", "before", "ways")),
    "done": (events.DONE, ("car",)),
    "not-done": (events.TAKE_BACK, ("car",)),
    "choose": (events.CHOOSE, ("isSpent",)),
    "hurry": (events.HURRY, ()),
    "rematch": (REMATCH, ()),
}


def race_event_of(asked: Asked) -> tuple[object, ...]:
    if (name := asked.text("do")) not in RACE_INTENTIONS:
        raise MalformedError("do")
    kind, keys = RACE_INTENTIONS[name]
    return kind, *map(asked.unchecked, keys)


def live_scene(engine: LiveEngine) -> Json:
    race = engine.game
    is_programming, question = race.phase == PROGRAMMING, race.question()
    facts = race.shown()[1] if race.phase == DRIVING else [question[1]] if question else []
    scene = race_scene(race, facts, race.is_side_by_side())
    live = {
        "at": moment_of(race),
        "ready": race.ready,
        "together": race.together,
        "countdown": COUNTDOWN + 1 - race.beat if is_programming and race.beat else None,
        "isRunning": race.is_running(),
        "needsHost": is_programming and engine.needs_the_host(),
        "coached": [at for at, turn in enumerate(race.last_turns) if turn and race.is_person(at)],
        "slipMs": SLIP_MS,
    }
    return scene | {"live": live, "nextUp": engine.next_up() if is_programming else []}


def _course(rehearsal: Rehearsal, trace: Trace, program: Sequence[str]) -> Json:
    car = rehearsal.drive(program)
    return {
        "program": program,
        "path": trace.path,
        "hits": trace.hits,
        "gain": car.row - trace.path[0][1],
        "batteries": car.batteries,
        "hasCrashed": rehearsal.crashed,
    }


def controller_json(race: Race, index: int, tiles: Sequence[str], count: int) -> Json:
    trace, has_preview = Trace(race.cars[index]), race.options["preview"]
    preview = _course(race.rehearsal(index, trace), trace, program_of(tuple(tiles)))
    return {
        "car": index,
        "tiles": tiles,
        "count": count,
        "preview": preview if has_preview else None,
    }


def controllers(engine: LiveEngine) -> dict[str, Json]:
    """The controllers, by the seat that may see each.

    While the clock stands, the tiles lie face down.
    """
    race, found = engine.game, {}
    for index, seat in enumerate(seats_in(race)):
        is_sliding = index in race.timed and race.is_running()
        is_done = race.phase == PROGRAMMING and race.programs[index] and not race.glass.paused
        if seat and (is_sliding or (is_done and index in engine.phones)):
            own = controller_json(race, index, race.controllers[index], race.counts[index])
            found[HOSTS_PAGE if engine.is_on_the_hosts_page(index) else seat] = own
    return found


def coaching(race: LiveRace, index: int) -> Json | None:
    """The coach's advice on that car's last turn."""
    if not (race.track and race.last_turns[index]):
        return None
    track, (program, cars) = race.track, race.last_turns[index]
    car, *others = (Car(*fields) for fields in cars)

    def rehearsal(watcher: TurnWatcher) -> Rehearsal:
        return Rehearsal(track, car, others, watcher, race.options["crash_ends_turn"])

    def course(tiles: Sequence[str]) -> Json:
        return _course(rehearsal(trace := Trace(car)), trace, tiles)

    coach = Coach(rehearsal(TurnWatcher()), race.round)
    while not coach.step():
        pass
    better = coach.better_than(program)
    return {"driven": course(program), "better": course(better) if better else None}
