"""What a match and a race share: events, undo, redo, saving and resuming.

An event is a tuple, its kind and then its details. Nothing else changes a game. The state is the
attributes in FIELDS, whose values are replaced and never changed in place, so a snapshot is one
short tuple. Undo, redo and resume all restore a snapshot.
"""

from shared_rules.glass import Glass

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Event = tuple[Any, ...]
    Outcome = tuple[int, bool, tuple[int, ...]]  # rounds played; whether it is over; the points
    # An event's kind; the sand and the fields before it. Only the top one of a pile has all the
    # fields. Each below has just those that differ from the one above, as indices and values in turn.
    # After an inverted index comes a length instead: the text above is cut to it.
    Step = tuple[int, int, tuple[Any, ...]]

# How an event is undone: by itself, with the step before it, or never, and nor is any before it.
STEP, JOINED, FINAL = 0, 1, 2
# Why an event is refused. Each game may have more reasons, from 3 on.
NOT_NOW, IMPOSSIBLE = 1, 2
UNDO_DEPTH = 24
SAVED_STEPS = 3


def replaced(values: "tuple[Any, ...]", index: int, value: "Any") -> "tuple[Any, ...]":
    return values[:index] + (value,) + values[index + 1 :]


def frozen(value: "Any") -> "Any":
    return tuple([frozen(item) for item in value]) if isinstance(value, (list, tuple)) else value


def _pile(steps: "list[Step]", step: "Step") -> None:
    if steps:
        kind, sand, values = steps[-1]
        differences: tuple[Any, ...] = ()
        for at in range(len(values)):
            old, new = values[at], step[2][at]
            if old is new:
                continue
            # Of a text that has only grown, as a route does, its length is enough.
            has_grown = isinstance(old, str) and isinstance(new, str) and new.startswith(old)
            differences += (~at, len(old)) if has_grown else (at, old)
        steps[-1] = kind, sand, differences
    steps.append(step)


def _below(values: "tuple[Any, ...]", differences: "tuple[Any, ...]") -> "tuple[Any, ...]":
    for at in range(0, len(differences), 2):
        field, old = differences[at], differences[at + 1]
        if field < 0:
            field, old = ~field, values[~field][:old]
        values = replaced(values, field, old)
    return values


def _by_name(items: "tuple[Any, ...]") -> "list[dict[str, Any]]":
    """The fields by name. Those that have no value are left out, so that must be their default."""
    records = []
    for item in items:  # A comprehension is one more call, too deep for the Pico here.
        record = {}
        for name in item.FIELDS:
            value = getattr(item, name)
            if value is not None and value is not False and value != "":
                record[name] = value
        records.append(record)
    return records


class Game:
    FIELDS: "tuple[str, ...]" = ()
    # The fields that hold objects, and their class. Its own FIELDS are its constructor's arguments.
    RECORDS: "dict[str, Any]" = {}
    # For each kind: the phases that take it, how it is undone, and its handler. A handler gets the
    # time and the details. It either changes the state, or returns a reason and changes nothing.
    EVENTS: "dict[int, tuple[tuple[int, ...], int, Callable[..., int | None]]]" = {}
    phase: int

    def __init__(self) -> None:
        self.glass = Glass()
        # For the history, once it is being played: its id, season and serial.
        self.label: list[int] = []
        self.is_struck = False  # the table has said that its outcome does not count
        self.report = b""  # the round that the last event has decided, packed for the history
        self._done: list[Step] = []
        self._undone: list[Step] = []

    def allows(self, kind: int) -> bool:
        return self.phase in self.EVENTS[kind][0]

    def apply(self, event: "Event", now: int) -> int:
        """Returns 0, or why the event is refused."""
        kind = event[0]
        if not self.allows(kind):
            return NOT_NOW
        phase, undoing, step = self.phase, self._undoing(event), self._step(kind, now)
        self.report = b""
        refusal = self.EVENTS[kind][2](self, now, *event[1:])
        if refusal:
            return refusal
        if undoing != JOINED:
            self._done = self._done[1 - UNDO_DEPTH :] if undoing == STEP else []
        if undoing == STEP:
            _pile(self._done, step)
        if undoing != JOINED or self.phase != phase:
            self._undone = []  # play has gone another way
        return 0

    def can_undo(self) -> bool:
        return bool(self._done)

    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self, now: int) -> "int | None":
        """Returns the kind of event that it took back, if there was one."""
        return self._travel(self._done, self._undone, now)

    def redo(self, now: int) -> "int | None":
        return self._travel(self._undone, self._done, now)

    def _travel(self, source: "list[Step]", way_back: "list[Step]", now: int) -> "int | None":
        if not source:
            return None
        kind, sand, values = source.pop()
        if source:
            source[-1] = source[-1][:2] + (_below(values, source[-1][2]),)
        _pile(way_back, self._step(kind, now))
        self._restore(sand, values, now)
        return kind

    def sand(self, now: int) -> int:
        """The sand that is left, if the glass is part of the state just now."""
        return self.glass.left(now) if self.is_timed() else 0

    def _step(self, kind: int, now: int) -> "Step":
        return kind, self.sand(now), self._values()

    def _values(self) -> "tuple[Any, ...]":
        return tuple([getattr(self, field) for field in self.FIELDS])

    def _restore(self, sand: int, values: "tuple[Any, ...]", now: int) -> None:
        """Restores a snapshot.

        Within one timed stretch the glass runs on, and otherwise it comes back paused.
        """
        was_timed = self.glass.turned and self.is_timed()
        for field, value in zip(self.FIELDS, values):
            setattr(self, field, value)
        if not self.is_timed():
            self.glass.reset()
        elif not was_timed:
            self.glass.hold(sand)
        self._restored(now)

    def _labelled(self, document: "dict[str, Any]") -> "dict[str, Any]":
        if self.label:
            document["label"] = self.label
        if self.is_struck:
            document["struck"] = True
        return document

    def save(self, now: int, undos: int = SAVED_STEPS) -> "list[dict[str, Any]]":
        """The game as JSON can hold it: the state by name, and then what each of the last few
        undos would change."""
        saved: list[dict[str, Any]] = []
        later: tuple[Any, ...] = ()
        # Calling `_step` would be too deep for the C stack.
        present = 0, self.sand(now), self._values()
        for kind, sand, values in [present] + self._done[: -1 - undos : -1]:
            changes: dict[str, Any] = {"event": kind, "sand": sand}
            values = _below(later, values) if len(saved) > 1 else values
            for at, field in enumerate(self.FIELDS):
                value = values[at]
                if not later or value != later[at]:
                    changes[field] = _by_name(value) if field in self.RECORDS else value
            saved.append(changes)
            later = values
        return saved

    def resume(self, document: "dict[str, Any]", now: int) -> None:
        """A field that the save lacks keeps its value, so a new one needs no migration."""
        values, steps = list(self._values()), []
        self.label, self.is_struck = list(document.get("label", ())), "struck" in document
        for changes in document["steps"]:
            for at, field in enumerate(self.FIELDS):
                if field in changes and field in self.RECORDS:
                    values[at] = tuple([self.RECORDS[field](**item) for item in changes[field]])
                elif field in changes:
                    values[at] = frozen(changes[field])
            steps.append((changes["event"], changes["sand"], tuple(values)))
        self._done, self._undone = [], []
        for step in steps[:0:-1]:
            _pile(self._done, step)
        self.glass.reset()
        self._restore(steps[0][1], steps[0][2], now)

    # For each game to fill in.

    def is_over(self) -> bool:
        raise NotImplementedError

    def has_begun(self) -> bool:
        """Whether anything has happened that is worth keeping."""
        raise NotImplementedError

    def outcome(self) -> "Outcome":
        """A value that changes whenever the history would list the game differently."""
        raise NotImplementedError

    def is_in_round(self) -> bool:
        """Whether the table may need the game at any moment."""
        raise NotImplementedError

    def is_timed(self) -> bool:
        """Whether the sand belongs to the state."""
        raise NotImplementedError

    def time_left(self, now: int) -> int:
        """The ms until the players' time is up, or 0 if it is not running out."""
        raise NotImplementedError

    def due(self, now: int) -> "Event | None":
        """The event that time alone has brought about, for the caller to apply."""
        raise NotImplementedError

    def _undoing(self, event: "Event") -> int:
        return self.EVENTS[event[0]][1]

    def _restored(self, now: int) -> None:
        """Rebuilds whatever follows from the fields."""
