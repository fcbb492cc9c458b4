"""The rules and the people of the last match, which the next one starts from."""

from handheld.storage.settings import Settings
from shared_rules.robots.players import Player
from shared_rules.robots.presets import default_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.robots.presets import Rules


def stored_rules(settings: Settings) -> "Rules":
    return dict(default_rules(), **settings["rules"])


def last_people(settings: Settings) -> "tuple[Player, ...]":
    return tuple(
        [
            Player(each[0], each[1], None, "".join(each[2:3]), False, *each[3:4])
            for each in settings["people"]
        ]
    )


def keep_people(settings: Settings, players: list[Player]) -> None:
    settings["people"] = [
        [each.name, each.seat, each.short, each.handicap][
            : 4 if each.handicap else 2 + bool(each.short)
        ]
        for each in players
        if each.level is None
    ]
