"""Ricochet Robots once more, as plainly as possible, sharing no code with the product."""

from collections import deque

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

    def slide(self, robots, color, side):
        """Where the robot ends, or None if that is no move."""
        others = [cell for name, cell in robots.items() if name != color]
        (x, y), visited = robots[color], set()
        while (x, y, side) not in self.walls:
            if (x, y, side) in visited:
                return None
            visited.add((x, y, side))
            ahead = (x + DELTAS[side][0], y + DELTAS[side][1])
            if ahead in others:
                break
            x, y = ahead
            if ahead in self.barriers and self.barriers[ahead][0] != color:
                side = BOUNCES[self.barriers[ahead][1]][side]
        return None if (x, y) == robots[color] or (x, y) in self.barriers else (x, y)

    def may_finish(self, color):
        return self.color in (color, "any")

    def accepts(self, moves, ricochet=False):
        """Whether every move is one, and the last reaches the target."""
        robots = dict(self.robots)
        for color, side in moves:
            robots[color] = self.slide(robots, color, side)
            if robots[color] is None:
                return False
        if not moves:
            return not ricochet and any(
                self.may_finish(c) and robots[c] == self.target for c in robots
            )
        last = moves[-1][0]
        turned = len({side in "NS" for color, side in moves if color == last}) == 2
        return self.may_finish(last) and robots[last] == self.target and (turned or not ricochet)

    def shortest(self, ricochet=False, most_states=10**9):
        """Breadth first. The length, None if there is no route, or "unknown" past `most_states`."""
        if self.accepts([], ricochet):
            return 0
        start = (tuple(self.robots.items()), frozenset())
        queue, seen = deque([(start, 0)]), {start}
        while queue:
            (placing, axes), length = queue.popleft()
            robots = dict(placing)
            for color in robots:
                for side in "NESW":
                    end = self.slide(robots, color, side)
                    if end is None:
                        continue
                    used = (
                        axes | {(color, side in "NS")}
                        if ricochet and self.may_finish(color)
                        else axes
                    )
                    turned = {(color, True), (color, False)} <= used
                    if end == self.target and self.may_finish(color) and (turned or not ricochet):
                        return length + 1
                    state = (tuple((robots | {color: end}).items()), used)
                    if state not in seen:
                        seen.add(state)
                        queue.append((state, length + 1))
            if len(seen) > most_states:
                return "unknown"
        return None


def named(route):
    return [(COLORS[robot], "NESW"[direction]) for robot, direction in route]
