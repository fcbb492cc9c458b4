"""The lists between the parts of a round: smileys and standings."""

from handheld.race.views.words import effort_text, label_of, name_of, supplies
from handheld.ui import icons, layouts
from handheld.ui.canvas import Canvas
from handheld.ui.texts import _
from shared_rules.race.match import Race


def _list(canvas: Canvas, title: str, rows: list[str], footer: str) -> None:
    layouts.page(canvas, title, _("● next  ↓ menu"))
    canvas.lines(rows, 0, layouts.BODY_Y)
    canvas.centred(footer, 48)


def smileys(canvas: Canvas, race: Race) -> None:
    order, slowest, footer = race.smiley_order(), race.slowest(), ""
    faces = icons.SMILEYS[: len(order) - 1] + icons.SMILEYS[0 if slowest is None else -1]
    rows = [
        f"{face} {name_of(race, index)}\t{effort_text(race, race.efforts[index] or 0)}"
        for face, index in zip(faces, order)
    ]
    if slowest is not None:
        footer = f"{icons.SMILEYS[-1]} {_('slowest to plan: lose ▮')}"
    _list(canvas, _("Driving order"), rows, footer)


def standings(canvas: Canvas, race: Race) -> None:
    assert race.track
    rows = []
    for index in race.standings():
        car = race.cars[index]
        where = _("finished") if index in race.places else f"{supplies(car)}  {car.row}"
        rows.append(f"{label_of(race, index)}\t{where}")
    title = _("After round {round}\trow").format(round=race.round)
    _list(canvas, title, rows, _("The finish is row {row}").format(row=race.track.rows))
