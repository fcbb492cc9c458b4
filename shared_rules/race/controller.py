"""The 4x4 sliding puzzle. A controller is a list of 16 tiles in reading order."""

from shared_rules.rng import Rng

GAP = "_"
TILES = ("F1", "F1", "F2", "F2", "L1", "L2", "R1", "R2", "B", "J", "T", "M", "C", "+", "-", GAP)
COMMANDS = tuple(tile for index, tile in enumerate(TILES) if tile not in TILES[:index])
SLOTS = 8
FIRST_SLOT = 4  # the two middle rows run
UP, RIGHT, DOWN, LEFT = 0, 1, 2, 3


def scramble(rng: Rng) -> list[str]:
    """Any order will do: swapping two tiles that do not run mends the puzzle's parity."""
    tiles = list(TILES)
    rng.shuffle(tiles)
    return tiles


def program_of(controller: "list[str] | tuple[str, ...]") -> list[str]:
    return list(controller[FIRST_SLOT : FIRST_SLOT + SLOTS])


def slide(controller: list[str], direction: int) -> bool:
    """Slides a tile that way into the gap; False if there is none."""
    gap = controller.index(GAP)
    x, y = (gap & 3) + (0, -1, 0, 1)[direction], (gap >> 2) + (1, 0, -1, 0)[direction]
    if not (0 <= x < 4 and 0 <= y < 4):
        return False
    controller[gap], controller[y * 4 + x] = controller[y * 4 + x], GAP
    return True


def surplus(program: list[str]) -> list[str]:
    """The commands that the program uses more often than the tile set has them."""
    return [tile for tile in COMMANDS if program.count(tile) > TILES.count(tile)]
