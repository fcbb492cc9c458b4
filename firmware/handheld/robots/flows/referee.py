"""A refereed match, from phase to phase."""

from handheld import activities
from handheld.device import Device
from handheld.robots.flows import loaned
from handheld.session import saved_document
from shared_rules.robots.match import Match, resumed_match


def _set_up(device: Device, saved: "Match | None") -> "Match | None":
    with device.loan(quietly=True):
        from handheld.robots.flows import setup

        return setup.choose(device, saved)


def _open(device: Device, game: str, how: int) -> "Match | None":
    document = saved_document(device, game, how)
    saved = resumed_match(document, device.now()) if document else None
    return saved if saved and how == activities.RESUME else _set_up(device, saved)


def play(device: Device, game: str, how: int) -> None:
    match = _open(device, game, how)
    if not match:
        return
    device.busy()
    # Only now, so that these and the set-up are never in memory together.
    from handheld.robots.flows import rounds
    from handheld.robots.refereed import RefereedMatch

    in_play = RefereedMatch(device, game)
    in_play.begin(match)
    if match.is_over():
        in_play.rematch()
    del match
    in_play.run(rounds.flow_of, loaned.match_menu)
