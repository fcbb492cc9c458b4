"""Each expected result is worked out by hand from the rules in docs/reference/race-rules.md."""

import pytest

from shared_rules.race.car import CAR_NAMES, PLAIN, Car
from shared_rules.race.track import Track
from shared_rules.race.turn import Turn, TurnWatcher


def track_with(**marks):
    """Five lanes and twenty rows, free but for marks such as c2="o": lane c, row 2."""
    spaces = bytearray(b"." * 100)
    for place, mark in marks.items():
        spaces[int(place[1:]) * 5 + "abcde".index(place[0])] = ord(mark)
    return Track(5, bytes(spaces))


def car_at(place, name=None, **state):
    car = Car(CAR_NAMES.index(name) if name else PLAIN, "abcde".index(place[0]), int(place[1:]))
    vars(car).update(state)
    return car


def drive(program, marks=None, others=(), at="c0", crash_ends_turn=True, watcher=None, **state):
    turn = Turn(
        track_with(**marks or {}),
        car_at(at, **state),
        list(others),
        watcher or TurnWatcher(),
        crash_ends_turn,
    )
    for tile in program.split():
        turn.run(tile)
    return turn


def outcome(turn):
    return f"{'abcde'[turn.car.lane]}{turn.car.row}", turn.car.batteries


@pytest.mark.parametrize(
    ("program", "marks", "state", "place", "batteries"),
    [
        # Commands
        ("F1 F2", {}, {}, "c3", 3),
        ("L1", {}, {}, "b1", 3),
        ("L2 R1", {}, {}, "b3", 3),
        ("R2", {}, {}, "e2", 3),
        ("F2 B", {}, {}, "c1", 3),
        ("J M _", {}, {}, "c3", 3),
        ("T", {}, {}, "c3", 3),
        ("T C", {}, {"batteries": 1}, "c1", 2),
        ("C T", {}, {"batteries": 1}, "c2", 2),
        ("C", {}, {}, "c0", 3),
        # Plus and minus
        ("+ F2 - F2", {}, {}, "c4", 3),
        ("- F1", {}, {}, "c0", 3),
        ("+ - F2", {}, {}, "c2", 3),
        ("- + F2", {}, {}, "c2", 3),
        ("+ _ F2", {}, {}, "c2", 3),
        ("+ C", {}, {"batteries": 1}, "c0", 3),
        ("- C F1", {}, {"batteries": 1}, "c1", 1),
        ("+ J - M", {}, {}, "c3", 3),
        ("F2 F2 + B", {}, {}, "c2", 3),
        # Carpet and speeder count where a move starts
        ("+ F2", {"c0": "~"}, {}, "c1", 3),
        ("- F1", {"c0": "~"}, {}, "c0", 3),
        ("T", {"c1": "~", "c2": "+"}, {}, "c3", 3),
        ("F2", {"c0": "+"}, {}, "c3", 3),
        ("- F1", {"c0": "+"}, {}, "c1", 3),
        ("F2 F1 B", {"c3": "+"}, {}, "c1", 3),
        # Obstacles: the move goes on, and one command costs one damage
        ("F2", {"c1": "o"}, {}, "c2", 2),
        ("T", {"c1": "o", "c2": "o"}, {}, "c3", 2),
        ("F1 F1", {"c1": "o", "c2": "o"}, {}, "c2", 1),
        ("F1 C F1", {"c1": "o"}, {}, "c2", 3),
        ("F2 F1", {"c1": "o", "c2": "#"}, {}, "c1", 2),
        ("L1", {"c1": "#", "b0": "#"}, {}, "b1", 3),  # a diagonal looks only where it enters
        # Puddles
        ("F2 L1", {"c1": "%"}, {}, "d3", 3),
        ("L1", {"c0": "%"}, {}, "d1", 3),
        ("L2 L1", {"b1": "%"}, {}, "b3", 3),  # the command under way keeps its direction
        ("F2 L1", {"c1": "%", "c2": "%"}, {}, "d3", 3),  # the sides swap only once
        # Blocked spaces and walls end the turn
        ("F2 C L1", {"c2": "#"}, {}, "c1", 2),
        ("+ L2 F2", {}, {}, "a2", 2),
        ("B F2", {}, {}, "c0", 2),
        ("F2 L1", {"c2": "#"}, {"shields": 1}, "c1", 3),
        ("F2 L1", {"c2": "#"}, {"crash_ends_turn": False}, "b2", 2),
        # Jumps
        ("J L1", {"c1": "%"}, {}, "b3", 3),
        ("J", {"c1": "o"}, {}, "c2", 3),
        ("J", {"c2": "o"}, {}, "c2", 2),
        ("J F1", {"c1": "#"}, {}, "c0", 2),
        ("J F1", {"c1": "o", "c2": "#"}, {}, "c1", 2),
        # At zero it stops there, and three slots only charge
        ("T + _ F2 F1", {"c1": "o"}, {"batteries": 1}, "c2", 3),
        ("F2 F2", {"c1": "o"}, {"batteries": 1}, "c1", 1),
        ("F2 F2 F2", {"c1": "#"}, {"batteries": 1}, "c0", 0),
        ("F2 F1", {}, {"batteries": 2, "skips": 1}, "c1", 3),
        # Past the line the track is free, and the walls go on
        ("T F2", {}, {"at": "c19"}, "c24", 3),
        ("R2", {}, {"at": "d21"}, "e22", 2),
        # Abilities
        ("T", {}, {"name": "Daredevil"}, "c4", 3),
        ("T", {"c1": "o", "c2": "o"}, {"name": "Daredevil"}, "c4", 1),
        ("T", {"c1": "o"}, {"name": "Daredevil", "shields": 1}, "c4", 2),
        ("T", {"c1": "o"}, {"name": "Daredevil", "batteries": 1}, "c1", 0),
        ("F2", {"c1": "o"}, {"name": "Daredevil"}, "c2", 2),
        ("F1", {"c0": "+"}, {"name": "Supercharger"}, "c3", 3),
        ("L1", {"c0": "%"}, {"name": "Drifter"}, "e2", 3),
        ("- L1", {"c0": "%"}, {"name": "Drifter"}, "d1", 3),
        ("L1 F1", {"b1": "%"}, {"name": "Drifter"}, "b2", 3),
        ("T C", {}, {"name": "Long-life"}, "c4", 4),
        ("F2", {"c0": "~"}, {"name": "Off-roader"}, "c2", 3),
    ],
)
def test_a_turn(program, marks, state, place, batteries):
    assert outcome(drive(program, marks, **state)) == (place, batteries)


def test_slots_lost_to_a_crash_are_no_skips():
    assert drive("F1 _ _ _", {"c1": "#"}, batteries=1).car.skips == 3


def test_another_car_is_an_obstacle_and_is_not_hurt():
    other = car_at("c1")
    assert (outcome(drive("F1", others=[other])), other.batteries) == (("c1", 2), 3)


@pytest.mark.parametrize(
    ("name", "left"),
    [
        (None, [2, 2, 3, 3, 3, 3, 3]),
        ("Tank", [1, 1, 3, 3, 3, 3, 3]),
        ("Gunner", [2, 2, 3, 3, 3, 2, 3]),
    ],
)
def test_a_missile_hits_all_ahead_up_to_a_block(name, left):
    others = [car_at(place) for place in ("c5", "c7", "c9", "c2", "c0", "a2", "e2")]
    assert outcome(drive("M", {"c8": "#", "d2": "#"}, others, at="c2", name=name)) == ("c3", 3)
    assert [other.batteries for other in others] == left


def test_a_missile_is_paid_with_a_shield_knocks_down_and_spares_the_fallen():
    shielded, weak, fallen = (
        car_at("c4", shields=1),
        car_at("c5", batteries=1),
        car_at("c6", batteries=1, skips=2),
    )
    drive("M", others=[shielded, weak, fallen], name="Tank")
    assert [(car.shields, car.batteries, car.skips) for car in (shielded, weak, fallen)] == [
        (0, 2, 0),
        (0, 0, 3),
        (0, 1, 2),
    ]


def test_a_player_may_keep_a_shield():
    class Thrifty(TurnWatcher):
        def wants_shield(self, car, cause):
            return False

    turn = drive("F1", {"c1": "o"}, shields=1, watcher=Thrifty())
    assert (turn.car.shields, turn.car.batteries) == (1, 2)


def test_a_spare_shield_is_an_ordinary_f2_that_no_plus_reaches():
    turn = drive("+", {"c2": "~"}, shields=2)
    turn.boost()
    turn.boost()
    assert outcome(turn) == ("c3", 3) and not turn.can_boost()


def test_no_shield_is_spent_after_a_crash_or_lying_down():
    assert not drive("B", shields=2).can_boost()
    assert not drive("_", shields=2, batteries=0, skips=3).can_boost()
