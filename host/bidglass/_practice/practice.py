"""What the Practice tab asks, and the answers. static/practice/types.js has their shapes."""

import csv
import io
import secrets
import time
from collections.abc import Callable

from bidglass._formats.robots.notation import Route
from bidglass._messages.errors import UserError
from bidglass._messages.terminal import as_cell
from bidglass._practice import hints
from bidglass._practice.diary import Diary
from bidglass._practice.ideas import IDEAS
from bidglass._practice.progress import Progress, Try, try_json
from bidglass._practice.puzzles import MOST_MOVES, Puzzle, Puzzles, date_in, pack_key
from bidglass._practice.recipes import LEVELS, TECHNIQUES
from bidglass._table import Json
from bidglass._table.asked import Asked, MalformedError
from bidglass._table.desk import Desk
from bidglass._table.scenes.drawings import (
    board_json,
    pushes_json,
    robots_json,
    route_json,
    target_json,
)
from bidglass._table.set_up import person_called
from shared_rules.robots.demonstration import SUCCESS, Demonstration

_LESSON = (1, 1, 2, 2, 3)  # the level of each of its puzzles
_EXAMPLES = dict(
    zip(IDEAS, ("3/14", "1/50", "1/62", "1/78", "1/141"), strict=True)
)  # level and seed
_CHARTED = 60
_LONGEST_MS = 24 * 3600 * 1000
_COLUMNS = (
    "name",
    "date",
    "puzzle",
    "level",
    "shortest",
    "moves",
    "hints",
    "seconds",
    "result",
    "counts",
)


def _round(puzzle: Puzzle) -> Json:
    position = puzzle.position
    return {
        "key": puzzle.key,
        "board": board_json(position.board),
        "robots": robots_json(position.robots),
        "target": target_json(position.board, position.target),
    }


def _tried(puzzle: Puzzle, asked: Asked) -> tuple[Route, Demonstration]:
    """The moves that the page has sent. Each is four times its robot, plus its direction."""
    moves = [divmod(each, 4) for each in asked.numbers("moves", range(20))]
    shown = Demonstration(puzzle.position, MOST_MOVES, False, False)
    if not all(shown.robots[robot] >= 0 and shown.push(robot, way) for robot, way in moves):
        raise MalformedError("moves")
    return moves, shown


class Practice:
    """Its methods compute and wait for files, so call them in a thread, one at a time."""

    def __init__(self, diary: Diary, desk: Desk) -> None:
        self._diary, self._desk, self._puzzles = diary, desk, Puzzles(desk.packs)

    def answer(self, asked: Asked) -> Json:
        answers: dict[str, Callable[[Asked], Json]] = {
            "overview": self._overview,
            "example": self._example,
            "draw": self._draw,
            "pack": self._pack,
            "open": self._open,
            "push": self._push,
            "hint": self._hint,
            "finish": self._finish,
            "export": self._export,
        }
        if (what := asked.text("what")) not in answers:
            raise MalformedError("what")
        return answers[what](asked)

    def _everybody(self) -> dict[str, list[Try]]:
        """Everybody's tries under today's names, so that progress follows a rename or a merge."""
        tries, found = self._diary.tries, dict[str, list[Try]]()
        names = self._desk.todays_names([(each.name, each.at) for each in tries])
        for name, each in zip(names, tries, strict=True):
            found.setdefault(name, []).append(each)
        return found

    def _person(self, asked: Asked) -> tuple[str, Progress, list[str]]:
        """The person's name as the club spells it, their progress, and all who are known."""
        everybody = self._everybody()
        known = sorted({*self._desk.names(0)[0], *everybody} - {""}, key=str.casefold)
        name = person_called(asked.text("person"), known)
        return name, Progress(everybody.get(name, [])), known

    def _puzzle(self, asked: Asked) -> Puzzle:
        return self._puzzles.find(asked.text("puzzle"))

    def _overview(self, asked: Asked) -> Json:
        name, progress, known = self._person(asked)
        marks, dailies = progress.best_marks(), progress.of("daily")
        packs = {name: list(map(pack_key, each)) for name, each in self._desk.packs().items()}
        return {
            "person": name,
            "people": known,
            "days": {each.puzzle.partition("/")[2]: try_json(each) for each in dailies},
            "daysInARow": progress.days_in_a_row(date_in(asked.text("today"))),
            "perfectInARow": progress.perfect_in_a_row(),
            "lessons": [
                {"idea": idea, "solved": progress.solved(f"lesson/{idea}")} for idea in IDEAS
            ],
            "lessonLength": len(_LESSON),
            "level": progress.level("level", len(LEVELS)),
            "levels": len(LEVELS),
            "trained": list(map(try_json, progress.of("level")[-_CHARTED:])),
            "solved": sum(mark != "given up" for mark in marks.values()),
            "packs": [
                {
                    "name": name,
                    "count": len(keys),
                    "stars": sum(marks.get(key) == "perfect" for key in keys),
                }
                for name, keys in packs.items()
            ],
        }

    def _example(self, asked: Asked) -> Json:
        idea = asked.text("idea")
        puzzle = self._puzzles.find(f"lesson/{idea}/{_EXAMPLES.get(idea)}")
        route = route_json(puzzle.position, puzzle.route)
        return _round(puzzle) | {"route": route, "blocks": hints.block_cells(puzzle)}

    def _draw(self, asked: Asked) -> Json:
        """The key of a `course`'s next puzzle, which is of the person's own level unless one is given."""
        course, progress = asked.text("course"), self._person(asked)[1]
        kind, _, idea = course.partition("/")
        highest = len(TECHNIQUES.get(idea, LEVELS))
        if asked.has("level"):
            level = asked.number("level", range(1, highest + 1))
        elif kind == "lesson":
            level = _LESSON[min(progress.solved(course), len(_LESSON) - 1)]
        else:
            level = progress.level(course, highest)
        return {"key": f"{course}/{level}/{secrets.randbelow(1 << 29)}"}

    def _pack(self, asked: Asked) -> Json:
        if (pack := self._desk.packs().get(asked.text("name"))) is None:
            raise UserError("that pack is not in the boards folder any more. Choose another.")
        marks = self._person(asked)[1].best_marks()
        return {"puzzles": [{"key": key, "mark": marks.get(key)} for key in map(pack_key, pack)]}

    def _open(self, asked: Asked) -> Json:
        return _round(self._puzzle(asked)) | self._push(asked)

    def _push(self, asked: Asked) -> Json:
        position = (puzzle := self._puzzle(asked)).position
        moves, shown = _tried(puzzle, asked)
        has_arrived, is_spent = shown.outcome == SUCCESS, len(moves) == MOST_MOVES
        return {
            "route": route_json(position, moves),
            "pushes": [] if has_arrived or is_spent else pushes_json(position.board, shown.robots),
            "hasArrived": has_arrived,
        }

    def _hint(self, asked: Asked) -> Json:
        puzzle, taken = self._puzzle(asked), asked.number("hints", range(1000))
        return hints.hint(puzzle, taken, _tried(puzzle, asked)[0], self._puzzles.shortest)

    def _finish(self, asked: Asked) -> Json:
        """Ends a try. A route that has not arrived counts as given up."""
        puzzle, (name, progress, _) = self._puzzle(asked), self._person(asked)
        moves, shown = _tried(puzzle, asked)
        made = Try(
            time.time_ns() // 1000,
            name,
            date_in(asked.text("today")).isoformat(),
            puzzle.key,
            len(moves) if shown.outcome == SUCCESS else None,
            len(puzzle.route),
            asked.number("hints", range(1000)),
            min(asked.number("ms", range(1 << 40)), _LONGEST_MS),
        )
        trouble = None
        try:
            self._diary.add(made)
        except UserError as error:
            trouble = str(error)
        facts = {"result": try_json(made), "counts": progress.counts(made), "trouble": trouble}
        return hints.review(puzzle, moves, self._puzzles.shortest) | facts

    def _export(self, asked: Asked) -> Json:
        """One person's tries, for a spreadsheet."""
        name, progress, _ = self._person(asked)
        writer = csv.writer(text := io.StringIO())
        writer.writerow(_COLUMNS)
        for each in progress.tries:
            puzzle = as_cell(name), each.date, each.puzzle, each.level, each.shortest
            made = each.moves, each.hints, each.ms // 1000, each.mark, int(progress.counts(each))
            writer.writerow(puzzle + made)
        return {"text": text.getvalue()}
