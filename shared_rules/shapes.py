"""Whether a value that comes from outside has the shape of an event's detail."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # For each kind of event that an actor may send, the shapes of its details.
    Details = dict[int, tuple[Any, ...]]


def fits(value: "Any", shape: "Any") -> bool:
    """A shape is the number that a value stays below, a tuple of shapes, or a function to ask."""
    if isinstance(shape, int):
        return type(value) is int and 0 <= value < shape
    if not isinstance(shape, tuple):
        return bool(shape(value))
    if not (isinstance(value, tuple) and len(value) == len(shape)):
        return False
    for part, its_shape in zip(value, shape):  # noqa: SIM110
        if not fits(part, its_shape):
            return False
    return True


def is_flag(value: "Any") -> bool:
    return value is True or value is False


def is_row(value: "Any", shape: "Any", longest: int) -> bool:
    """Whether it is a tuple of values that all have one shape."""
    return isinstance(value, tuple) and len(value) <= longest and fits(value, (shape,) * len(value))


def is_well_formed(event: "Any", details: "Details") -> bool:
    is_an_event = isinstance(event, tuple) and bool(event) and type(event[0]) is int
    return is_an_event and event[0] in details and fits(event[1:], details[event[0]])
