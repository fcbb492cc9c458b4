"""A game's result, and the season's table."""

from handheld.race.views.words import MODELS
from handheld.robots.views.words import guest_name, unseated_name
from handheld.ui import icons, layouts
from handheld.ui.canvas import LINE, Canvas
from handheld.ui.texts import N_, _
from shared_rules.stored.games import GAMES
from shared_rules.stored.results import Result, name_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.standings import Table
    from shared_rules.stored.ledger import Ledger

PLAYERS_A_PAGE, ROWS = 8, 5
# Translators: the games, as the titles of their results.
_TITLES = (N_("Quick game"), N_("Refereed match"), N_("Car race"))


def _name(key: str, renamed: dict[str, str], shorts: dict[str, str]) -> str:
    name = renamed.get(name_in(key), name_in(key))
    if name:
        return shorts.get(name) or name
    if key[1] == "s":
        return guest_name(int(key[2]), int(key[3:]))
    if key[1] == "n":
        return unseated_name(int(key[2:]))
    name = "Pico" if key[1] == "p" else _(MODELS[int(key[2:])])
    return name if key[1] == "c" else icons.COMPUTER + name


def _state(result: Result, ledger: "Ledger") -> str:
    is_struck = ledger["ruled"].get(str(result.id))
    if is_struck is not None:
        return _("struck") if is_struck else _("corrected")
    if result.is_struck:
        return _("struck")
    return _("played out") if result.is_finished else _("unfinished")


def result(
    canvas: Canvas,
    result: Result,
    ledger: "Ledger",
    shorts: dict[str, str],
    page: int,
    index: int,
    count: int,
) -> None:
    hint = _("↔ other games  ▬ back")
    if len(result.players) > PLAYERS_A_PAGE:
        hint = _("↔ game  ↕ more  ▬ back")
    elif not (index or str(result.id) in ledger["ruled"]):
        hint = _("↔ game  ● count  ▬ back") if result.is_struck else _("↔ game  ● strike  ▬ back")
    layouts.page(canvas, f"{_(_TITLES[GAMES.index(result.game)])}\t{index + 1}/{count}", hint)
    renamed = ledger["names"] if result.serial <= ledger["told"].get("serial", 0) else {}
    best_first = sorted([(-each[1], n, each[0]) for n, each in enumerate(result.players)])
    shown = best_first[PLAYERS_A_PAGE * page :][:PLAYERS_A_PAGE]
    rows = [f"{_name(key, renamed, shorts)}\t{-score}" for score, _n, key in shown]
    layouts.columns(canvas, rows, 128)
    rounds = _("Rounds: {round}").format(round=result.rounds)
    canvas.row(rounds + "\t" + _state(result, ledger), 0, 48)


def standings(
    canvas: Canvas,
    season: int,
    table: "Table",
    order: list[tuple[int, str]],
    shorts: dict[str, str],
    page: int,
) -> None:
    hint = _("● new season  ▬ back") if len(order) <= ROWS else _("↕ more  ● new season")
    title = _("Season {season}").format(season=season)
    if not order:
        layouts.notice(canvas, title, _("No regular has played yet"), _("▬ back"))
        return
    layouts.page(canvas, title, hint)
    canvas.row("\t" + _("Wins"), 0, layouts.TITLE_Y, 100)
    canvas.row("\t" + _("Pts"), 0, layouts.TITLE_Y)
    for line, (rank, name) in enumerate(order[ROWS * page : ROWS * (page + 1)]):
        (played, won, points), y = table[name], layouts.BODY_Y + LINE * line
        canvas.row(f"{rank}. {shorts.get(name, name)}\t{won}/{played}", 0, y, 100)
        canvas.row(f"\t{points}", 0, y)
