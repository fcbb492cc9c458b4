"""The lists between the parts of a round: smileys, standings and the finish."""

from handheld.race.views.words import effort_text, name_of, supplies
from handheld.texts import N_, _, ngettext
from handheld.ui import icons, layouts
from handheld.ui.canvas import Canvas
from shared_rules.race.match import Race

_PLACES = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"))


def _list(canvas: Canvas, title: str, rows: list[str], footer: str, hint: str = "") -> None:
    layouts.page(canvas, title, hint or _("● next  ↓ menu"))
    canvas.lines(rows, 0, layouts.BODY_Y)
    canvas.centred(footer, 48)


def smileys(canvas: Canvas, race: Race) -> None:
    order, slowest = race.smiley_order(), race.slowest()
    faces = icons.SMILEYS[: len(order) - 1] + icons.SMILEYS[0 if slowest is None else -1]
    rows = [
        f"{face} {name_of(race, index)}\t{effort_text(race, race.efforts[index] or 0)}"
        for face, index in zip(faces, order)
    ]
    footer = "" if slowest is None else _("Car {car} is last: one damage").format(car=slowest + 1)
    _list(canvas, _("Driving order"), rows, footer)


def standings(canvas: Canvas, race: Race) -> None:
    assert race.track
    rows = []
    for index in race.standings():
        car = race.cars[index]
        where = _("finished") if index in race.places else f"{supplies(car)}  {car.row}"
        rows.append(f"{name_of(race, index)}\t{where}")
    title = _("After round {round}\trow").format(round=race.round)
    _list(canvas, title, rows, _("The finish is row {row}").format(row=race.track.rows))


def finish(canvas: Canvas, race: Race) -> None:
    winner = race.places[0]
    rows = [name_of(race, index) + "\t" + _(place) for place, index in zip(_PLACES, race.places)]
    rounds = ngettext("{n} round", "{n} rounds", race.round).format(n=race.round)
    footer = rounds + ", " + effort_text(race, race.total_effort[winner])
    is_alone = len(race.cars) == 1
    title = _("Finished!") if is_alone else _("{driver} wins!").format(driver=name_of(race, winner))
    _list(canvas, title, rows, footer, _("→ again  ↓ home"))
