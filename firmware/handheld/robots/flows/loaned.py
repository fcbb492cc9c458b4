"""The flows of a match that are in memory only while they are on the screen."""

from handheld.device import Device
from handheld.robots.in_play import MatchInPlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from shared_rules.robots.analysis import RoundAnalysis

    class Hinted(Protocol):
        """A refereed match, or a puzzle."""

        device: Device
        analysis: RoundAnalysis


def match_menu(play: MatchInPlay) -> None:
    with play.device.loan():
        from handheld.robots.flows import match_menu

        match_menu.open_menu(play)


def celebrate(play: MatchInPlay) -> None:
    with play.device.loan():
        from handheld.robots.flows import ending

        ending.celebrate(play)


def give_hint(player: "Hinted") -> None:
    with player.device.loan():
        from handheld.robots.flows import hints

        hints.give_next(player.device, player.analysis)
