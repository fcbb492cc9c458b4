"""Who has won a game, and a season's table. The handheld and the laptop both count with this."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Table = dict[str, list[int]]  # for each name: games played, games won, points


def winning_score(scores: "Sequence[int]") -> "int | None":
    """All who have it share the win. Where nobody has scored, nobody wins."""
    return max(scores) if max(scores) > 0 else None


def tally(
    table: "Table", names: "Sequence[str]", scores: "Sequence[int]", is_race: bool, is_over: bool
) -> None:
    """Adds one game. Guests, bots and the computer have no name, and a race alone is practice."""
    if is_race and len(scores) == 1:
        return
    winning = winning_score(scores) if is_over else None
    for name, score in zip(names, scores):
        if name:
            played, won, points = table.get(name, (0, 0, 0))
            table[name] = [played + 1, won + (score == winning), points + score]


def add(table: "Table", other: "Table", sign: int = 1) -> None:
    """With a `sign` of -1, it takes the other table away."""
    for name, row in other.items():
        table[name] = [
            ours + sign * theirs for ours, theirs in zip(table.get(name, (0, 0, 0)), row)
        ]


def ranked(table: "Table") -> list[tuple[int, str]]:
    """Each rank and name, by wins and then by points. Equal results share a rank."""
    order = sorted([(-row[1], -row[2], name) for name, row in table.items() if row[0] > 0])
    ranks: list[tuple[int, str]] = []
    for place, row in enumerate(order):
        is_level = place and row[:2] == order[place - 1][:2]
        ranks.append((ranks[-1][0] if is_level else place + 1, row[2]))
    return ranks
