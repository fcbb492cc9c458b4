"""The table as it is being changed: who is at it, who else there is, and where one of them sits."""

from handheld.robots.views import players as views
from handheld.robots.views.words import name_of
from handheld.runtime.device import Device
from handheld.storage import roster
from handheld.ui import dialogs
from handheld.ui.gestures import CLICKS, DOWNWARD, FLICKS, LONG, RIGHTWARD, TICK
from handheld.ui.texts import _
from shared_rules.robots import seat_changes
from shared_rules.robots.players import Player
from shared_rules.seats import ALONG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Seats:
    """`players` has copies of those who are given, and then every other regular, marked as away."""

    def __init__(self, device: Device, players: "Sequence[Player]") -> None:
        self.device = device
        self.players = seat_changes.copies(players)
        self.typed = roster.typed(device)
        synced = roster.synced()
        known = [name for name, _short in synced] + self.typed
        for player in players:  # Release 1.0.0 may have stored a name only with its seat.
            if player.name and player.name not in known:
                self._remember(player.name)
        self._by_name = {player.name: player for player in self.players}
        self.regulars: list[Player] = []
        for name, short in synced + [[name, ""] for name in self.typed]:
            self._enrol(name, short)

    def _remember(self, name: str) -> None:
        self.typed.append(name)
        roster.keep_typed(self.device, self.typed)

    def _enrol(self, name: str, short: str) -> Player:
        if name not in self._by_name:
            self._by_name[name] = Player(name, 0, None, short, True)
            self.players.append(self._by_name[name])
        player = self._by_name[name]
        if player not in self.regulars:
            self.regulars.append(player)
        return player

    def guests(self) -> list[Player]:
        return [each for each in self.players if not each.name and each.level is None]

    def new_guest(self) -> Player:
        self.players.append(Player("", 0, None, "", True))
        return self.players[-1]

    def new_regular(self) -> "Player | None":
        with self.device.loan():
            from handheld.system.flows import spell_name

            name = spell_name.spelt_name(self.device)
        if name and name not in self._by_name:
            self._remember(name)
        return self._enrol(name, "") if name else None

    def forget(self, player: Player) -> None:
        text = _("Take {name} off the list? Their results stay.").format(name=player.name)
        if dialogs.confirm(self.device, _("Forget"), text):
            self.typed.remove(player.name)
            roster.keep_typed(self.device, self.typed)
            self.regulars.remove(player)
            self.players.remove(self._by_name.pop(player.name))

    def pick(self, title: str, cells: "list[Player | str]", index: int) -> tuple[int, int]:
        """Flicks move among the cells. Returns one's index, and the kind of click."""
        gesture = TICK
        while gesture not in CLICKS:
            index = (index + DOWNWARD[gesture] + views.ROWS * RIGHTWARD[gesture]) % len(cells)
            gesture = self.device.show(views.grid, title, self.players, cells, index, repeat=True)
        return index, gesture

    def _chair(self, side: int, there: list[int]) -> "int | None":
        names, labels = [name_of(self.players, index) for index in there], [""] * 4
        for chair, flick in enumerate(ALONG[side]):
            labels[flick] = names[chair] if len(there) > 1 else _("here")
        title = _("Whose seat?")
        if len(there) == 1:
            title = _("Which side of {name}?").format(name=names[0])
        flick = dialogs.point(self.device, title, labels)
        return None if flick == LONG else ALONG[side].index(flick)

    def place(self, mover: Player, click_hint: str = "", ousts_guests: bool = False) -> int:
        """Asks where they sit, and returns their side, or the click that was made instead.

        With `ousts_guests`, a nameless person at that side turns out to be this one.
        """
        players, answers = self.players, FLICKS + (CLICKS if click_hint else (LONG,))
        while True:
            hint = click_hint or _("✚ side  ▬ back")
            side = self.device.ask(answers, views.where, players, mover, hint)
            if side in CLICKS:
                return side
            there = seat_changes.neighbours(players, mover, side)
            guests = [index for index in there if ousts_guests and not players[index].name]
            if guests:
                mover.seat, mover.is_away = players.pop(guests[0]).seat, False
                return side
            if not seat_changes.has_room(players, mover, side):
                self.device.refuse(_("Eight play at most"))
                continue
            chair = self._chair(side, there) if there else 0
            if chair is not None:
                seat_changes.sit(players, mover, side, chair)
                return side
