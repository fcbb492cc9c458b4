"""Between two rounds: somebody joins, leaves, comes back or changes seats."""

from handheld.robots import preferences
from handheld.robots.flows.seats import Seats
from handheld.robots.in_play import MatchInPlay
from handheld.robots.views.words import name_of
from handheld.ui.gestures import CLICK, LONG
from handheld.ui.texts import _
from shared_rules import sounds
from shared_rules.robots import events, seat_changes
from shared_rules.robots.players import Player


def _chosen(seats: Seats) -> "Player | None":
    """Those who are not at the table come first, as a latecomer is the usual case."""
    people = seats.regulars + seats.guests()
    cells: list[Player | str] = [each for each in people if each.is_away]
    cells += [each for each in people if not each.is_away]
    while True:
        index, gesture = seats.pick(
            _("Who comes or goes?"), cells + [_("+ New name"), _("+ Guest")], 0
        )
        if gesture == LONG:
            return None
        cell = cells[index] if index < len(cells) else None
        if isinstance(cell, Player):
            return cell
        person = seats.new_regular() if index == len(cells) else seats.new_guest()
        if person:
            return person


def _place(seats: Seats, person: Player) -> "list[str] | None":
    """Seats a person, and then anybody who has to make way.

    Returns what has happened to each, or None to go back.
    """
    news: list[str] = []
    movers = [person]
    for mover in movers:
        before, is_joining = seat_changes.present(seats.players), mover.is_away and not news
        # A guest is named after their side, so the name is taken before they move.
        name = name_of(seats.players, seats.players.index(mover))
        answer = seats.place(mover, "" if is_joining else _("✚ side  ● leaves  ▬ back"))
        if answer == LONG:
            return None
        mover.is_away = answer == CLICK
        text = _("{name} leaves") if mover.is_away else _("{name} changes seats")
        if is_joining:
            text, name = _("{name} joins"), name_of(seats.players, seats.players.index(mover))
        news.append(text.format(name=name))
        movers += [each for each in before if each.is_away and each is not mover]
    return news


def change(play: MatchInPlay) -> "bool | None":
    """Makes one change. Returns False to leave the list of people, and None to go back to it."""
    device, known = play.device, len(play.game.players)
    seats = Seats(device, play.game.players)
    person = _chosen(seats)
    if not person:
        return False
    news = _place(seats, person)
    if not news:
        return None
    players = [each for n, each in enumerate(seats.players) if n < known or each is person]
    if play.apply(events.CHANGE_PLAYERS, tuple(players)):
        device.refuse(_("Somebody must play") if person.is_away else _("No room in this match"))
        return True
    preferences.keep_people(device.settings, seat_changes.present(players))
    device.buzzer.play(sounds.ACCEPTED)
    device.screen.toast(news[-1])
    return True
