"""What the screen shows while the bids come in."""

# mypy: no-warn-no-return

from handheld.robots.in_play import MatchInPlay
from handheld.robots.views.words import handicap_of, label_of, name_of
from handheld.ui import icons
from handheld.ui.canvas import HINT_Y, LINE, Canvas
from handheld.ui.layouts import PANEL_X, TITLE_Y
from handheld.ui.texts import _
from shared_rules.robots import bids
from shared_rules.robots.match import Match
from shared_rules.seats import ALONG
from shared_rules.viper import const, micropython, ptr8

GRAIN_MS = 250
_HALF = const(25)  # rows in each bulb
_MIDDLE_X, _MIDDLE_ROOM = const(44), const(44)
_LIST_ROWS = const(6)


@micropython.viper
def _draw_glass(pixels: ptr8, above: int, grain: int) -> object:
    """21 by 52 pixels. `above` rows of sand are left; a `grain` of 0 or 1 moves the stream."""
    for y in range(2 * _HALF + 2):
        from_neck = _HALF - y if y <= _HALF else y - _HALF - 1
        reach = 2 + from_neck // 2 if from_neck < 15 else 9
        sand = reach - 2
        if y <= _HALF and from_neck >= above:
            sand = -1
        elif y > _HALF and from_neck < above + 2:
            sand = 0 if grain >= 0 and (y + grain) & 1 else -1
        if from_neck == _HALF:
            reach = sand = 10
        for x in range(21):
            out = x - 10 if x > 10 else 10 - x
            if out == reach or out <= sand:
                at = ((y >> 3) << 7) + x
                pixels[at] = pixels[at] | 1 << (y & 7)


def round_title(match: Match) -> str:
    return _("Round {round}").format(round=match.round)


def waiting_hint() -> str:
    return _("✚ bid  ● more  ▬ undo")


def seconds(match: Match, now: int) -> int:
    glass = match.glass
    return (glass.left(now) + 999) // 1000 if glass.turned else int(match.rules["glass"])


def next_grain(match: Match, now: int) -> int:
    """How long until the sand has moved."""
    return (match.time_left(now) - 1) % GRAIN_MS + 1


def bid_rows(match: Match, most: int = _LIST_ROWS) -> list[str]:
    players = match.players
    return [
        f"{label_of(players, player)}\t{bid}{handicap_of(players[player])}"
        for player, bid in match.bids[:most]
    ]


def _draw(canvas: Canvas, play: MatchInPlay, rows: list[str], hint: str) -> int:
    """The sand, the seconds and a list."""
    match, now = play.game, play.now()
    left, length = match.glass.left(now), match.rules["glass"] * 1000
    canvas.clear()
    above = min(((_HALF - 2) * left + length - 1) // length, _HALF - 2)
    _draw_glass(canvas.pixels, above, left // GRAIN_MS & 1 if match.time_left(now) else -1)
    if left:
        canvas.centred(str(seconds(match, now)), 1, 3, _MIDDLE_X, _MIDDLE_ROOM - 4)
    else:
        canvas.centred(_("TIME"), 5, 2, _MIDDLE_X, _MIDDLE_ROOM)
    canvas.lines(rows, PANEL_X, TITLE_Y)
    canvas.centred(hint, HINT_Y)
    return next_grain(match, now)


def _draw_with_bids(canvas: Canvas, play: MatchInPlay, hint: str) -> int:
    rows, hidden = bid_rows(play.game), len(play.game.bids) - _LIST_ROWS
    if hidden > 0:
        rows[-1] = "\t" + _("{others} more").format(others=hidden + 1)
    return _draw(canvas, play, rows, hint)


def running(canvas: Canvas, play: MatchInPlay, target: list[str]) -> int:
    """The screen between two bids. `target` recalls the target, in up to four lines."""
    glass, hint = play.game.glass, waiting_hint()
    if glass.paused:
        target, hint = target[:1] + [_("PAUSED")] + target[2:], _("✚ bid  ● resume  ▬ undo")
    elif glass.has_run_out(play.now()):
        target = target[:2] + _("Late\nbids?").split("\n")
        hint = hint if play.game.can_redo() else _("✚ bid  ● go on  ▬ undo")
    ms, y = _draw_with_bids(canvas, play, hint), 39 - LINE * (len(target) // 2)
    for line in target:
        canvas.centred(line, y, 1, _MIDDLE_X)
        y += LINE
    return ms


def pair_rows(play: MatchInPlay, two: list[int], side: int) -> list[str]:
    arrows = [icons.ARROWS[flick] for flick in ALONG[side]]
    return [_("Who?")] + [f"{a} {name_of(play.game.players, n)}" for a, n in zip(arrows, two)]


def pair(canvas: Canvas, play: MatchInPlay, two: list[int], side: int) -> int:
    """Asks which of the two players at one side bids."""
    return _draw(canvas, play, [""] + pair_rows(play, two, side), _("✚ point again  ▬ cancel"))


def objection(match: Match, player: int, bid: int) -> str:
    refusal = bids.refusal(match.rules, match.bids, player, bid)
    if refusal == bids.TAKEN:
        owner = name_of(match.players, bids.owner(match.bids, bid) or 0)
        return _("{bid} is taken by {name}").format(bid=bid, name=owner)
    if refusal == bids.ONLY_DOWN:
        return _("Your bid can only go down")
    return _("Not above the lowest bid") if refusal else ""


def draw_number(canvas: Canvas, bid: int, middle: int, objection: str) -> None:
    canvas.box(middle - 14, 34, 28, 18, 1)
    canvas.centred(str(bid), 37, 2, middle)
    if objection:
        canvas.banner(objection)


def number(canvas: Canvas, play: MatchInPlay, player: int, bid: int) -> int:
    why_not = objection(play.game, player, bid)
    ms = _draw_with_bids(canvas, play, "" if why_not else _("↕ number  ● bid  ▬ cancel"))
    canvas.centred(name_of(play.game.players, player), 25, 1, _MIDDLE_X)
    draw_number(canvas, bid, _MIDDLE_X, why_not)
    return ms
