"""A match as the handheld runs it: with its players, its saving and the solver behind it."""

from binascii import a2b_base64, b2a_base64

from handheld import home, players, sounds
from handheld.device import Device
from shared_rules.robots.board import Position
from shared_rules.robots.match import BIDDING, ENDED, SETTLED, Match, saved_field
from shared_rules.robots.packed import pack_position, unpack_position
from shared_rules.robots.presets import default_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.robots.mind import Mind
    from handheld.robots.stage import Stage
    from shared_rules.robots.presets import Rules


def stored_rules(device: Device) -> "Rules":
    return dict(default_rules(), **device.settings.get("rules", {}))


class Table:
    """`on_table` says that the players look at a printed board, not at the screen's."""

    mind: "Mind"  # these two only in a refereed match
    stage: "Stage"

    def __init__(
        self, device: Device, match: Match, seated: "list[players.Player]", on_table: bool
    ) -> None:
        self.device = device
        self.match = match
        self.players = seated
        self.on_table = on_table
        self.shows_board = not on_table
        self.game = "referee" if match.board else "quick"
        self._board = ""
        if match.board:
            from handheld.robots.mind import Mind
            from handheld.robots.stage import Stage

            self._board = b2a_base64(pack_position(Position(match.board))).decode().strip()
            self.mind = Mind(device)
            self.stage = Stage(device, match.board)

    def name(self, player: int) -> str:
        return players.name_of(self.players, player)

    def label(self, player: int) -> str:
        return players.label_of(self.players, player)

    def computer_level(self, player: int = -1) -> "int | None":
        """The computer, if it plays, is the last player."""
        seat: int = self.players[player][1]
        return seat - players.COMPUTER if seat >= players.COMPUTER else None

    def changed(self) -> None:
        """Call it after every event that a power cut must not lose."""
        match = self.match
        self.device.save_soon(self.game, self.document)
        home.mark(self.device, self.game, home.OVER if match.phase == ENDED else home.PLAYING)
        self.device.in_round = match.phase < SETTLED
        self.set_alarms()
        if match.target and match.phase != ENDED:
            self.mind.consider(match, self.computer_level())

    def set_alarms(self) -> None:
        glass, now = self.match.glass, self.device.now()
        alarms = []
        if self.match.phase == BIDDING and glass.turned and not glass.paused:
            ends = now + glass.left(now)
            alarms = [(ends - 10_000, sounds.TEN_SECONDS), (ends, sounds.TIME_UP)]
        self.device.buzzer.alarms = [alarm for alarm in alarms if alarm[0] > now]

    def undo(self) -> bool:
        match, now = self.match, self.device.now()
        if not match.undo(now):
            return False
        if not match.board and match.phase == SETTLED and not match.undo(now):
            match.next_round(now)  # a quick game never stops there, and nothing older is left
            return False
        self.device.play(sounds.UNDONE)
        self.changed()
        return True

    def document(self) -> "dict[str, Any]":
        return {
            "rules": self.match.rules,
            "players": self.players,
            "board": self._board,
            "on_table": self.on_table,
            "states": self.match.save(self.device.now()),
        }


def restore(device: Device, saved: "dict[str, Any]") -> Table:
    board = unpack_position(a2b_base64(saved["board"])).board if saved["board"] else None
    match = Match(dict(default_rules(), **saved["rules"]), len(saved["players"]), 0, board)
    match.resume(saved["states"], device.now())
    return Table(device, match, saved["players"], saved["on_table"])


def is_unfinished(saved: "dict[str, Any] | None") -> bool:
    return bool(saved and saved_field(saved["states"], "phase") != ENDED)


def has_points_at_stake(saved: "dict[str, Any] | None") -> bool:
    return bool(saved and is_unfinished(saved) and any(saved_field(saved["states"], "scores")))
