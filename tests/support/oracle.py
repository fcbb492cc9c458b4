"""Ricochet Robots once more, as plainly as possible, sharing no code with the product."""

import functools

DELTAS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
BOUNCES = {
    "/": dict(zip("NESW", "ENWS", strict=True)),
    "\\": dict(zip("NESW", "WSEN", strict=True)),
}
COLORS = ("red", "green", "blue", "yellow", "silver", "any")


class Puzzle:
    def __init__(self, walls, robots, target, color, barriers=None):
        """`walls` is a set of (x, y, side); `barriers` maps (x, y) to (colour, "/" or "\\")."""
        self.walls, self.robots, self.target, self.color = walls, robots, target, color
        self.barriers = barriers or {}
        self.way = functools.cache(self.way)

    @classmethod
    def from_json(cls, record):
        digits, target = record["walls"], record["target"]
        walls = {
            (i % 16, i // 16, s)
            for i in range(256)
            for b, s in enumerate("NESW")
            if int(digits[i], 16) >> b & 1
        }
        robots = {color: tuple(cell) for color, cell in record["robots"].items()}
        return cls(walls, robots, (target["x"], target["y"]), target["color"])

    @classmethod
    def from_position(cls, position):
        def xy(cell):
            return cell % 16, cell // 16

        puzzle = cls.from_json({
            "walls": "".join(f"{walls:x}" for walls in position.board.walls),
            "robots": {COLORS[n]: xy(cell) for n, cell in enumerate(position.robots) if cell >= 0},
            "target": dict(zip("xy", xy(position.target[0]), strict=True), color=COLORS[position.target[1]]),
        })  # fmt: skip
        puzzle.barriers = {
            xy(cell): (COLORS[c], "/\\"[s]) for cell, (c, s) in position.board.barriers.items()
        }
        return puzzle

    def facts(self):
        return self.walls, self.barriers, self.robots, self.target, self.color

    def way(self, color, start, side):
        """The cells that it would enter on an empty board, and whether it would go round for ever."""
        (x, y), visited, cells = start, set(), []
        while (x, y, side) not in self.walls and (x, y, side) not in visited:
            visited.add((x, y, side))
            x, y = x + DELTAS[side][0], y + DELTAS[side][1]
            cells.append((x, y))
            if (x, y) in self.barriers and self.barriers[x, y][0] != color:
                side = BOUNCES[self.barriers[x, y][1]][side]
        return cells, (x, y, side) in visited

    def slide(self, cells, color, start, side):
        """Where the robot ends among robots on these cells, or None if that is no move."""
        (way, circles), end = self.way(color, start, side), start
        for cell in way:
            if cell in cells and cell != start:
                break
            end = cell
        else:
            end = start if circles else end
        return None if end == start or end in self.barriers else end

    def may_finish(self, color):
        return self.color in (color, "any")

    def accepts(self, moves, ricochet=False):
        """Whether every move is one, and the last reaches the target."""
        robots = dict(self.robots)
        for color, side in moves:
            robots[color] = self.slide(robots.values(), color, robots[color], side)
            if robots[color] is None:
                return False
        if not moves:
            return not ricochet and any(
                self.may_finish(c) and robots[c] == self.target for c in robots
            )
        last = moves[-1][0]
        turned = len({side in "NS" for color, side in moves if color == last}) == 2
        return self.may_finish(last) and robots[last] == self.target and (turned or not ricochet)

    def _successors(self, state, ricochet):
        """Each move, the state after it, and whether it wins. A state is cells, and the axes used."""
        cells, axes = state
        for index, color in enumerate(self.robots):
            for side in "NESW":
                if end := self.slide(cells, color, cells[index], side):
                    used, wins = axes, end == self.target and self.may_finish(color)
                    if ricochet and self.may_finish(color):
                        used = axes | {(color, side in "NS")}
                        wins = wins and {(color, True), (color, False)} <= used
                    yield (color, side), ((*cells[:index], end, *cells[index + 1 :]), used), wins

    def shortest(self, ricochet=False, most_states=10**9):
        """Breadth first. The length, None if there is no route, or "unknown" past `most_states`."""
        if self.accepts([], ricochet):
            return 0
        layer = [(tuple(self.robots.values()), frozenset())]
        seen, length = set(layer), 1
        while layer:
            following = []
            for state in layer:
                for _, after, wins in self._successors(state, ricochet):
                    if wins:
                        return length
                    if after not in seen:
                        seen.add(after)
                        following.append(after)
                if len(seen) > most_states:
                    return "unknown"
            layer, length = following, length + 1
        return None

    def routes(self, length, ricochet=False):
        """Every route of the shortest length, which must be given."""

        @functools.cache
        def endings(state, left):
            found = []
            for move, after, wins in self._successors(state, ricochet):
                rests = [()] * wins if left == 1 else endings(after, left - 1)
                found += [(move, *rest) for rest in rests]
            return found

        return endings((tuple(self.robots.values()), frozenset()), length)


def named(route):
    return [(COLORS[robot], "NESW"[direction]) for robot, direction in route]
