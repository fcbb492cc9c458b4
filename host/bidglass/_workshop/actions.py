"""What the workshop's page may ask for. Long work is answered as it goes."""

import asyncio
import base64
import contextlib
from collections.abc import AsyncGenerator, Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bidglass._api.answers import MOST_ROUTES
from bidglass._formats.folder.changes import BoardsFolder, ConflictError, read_quietly
from bidglass._formats.folder.contents import Content, bytes_in, content_of
from bidglass._formats.folder.files import file_for
from bidglass._formats.folder.versions import MOST, Version
from bidglass._formats.lines import warnings_to
from bidglass._formats.rewrite_file import rewritten, tidy_name
from bidglass._formats.robots.entry import Entry
from bidglass._formats.robots.positions import require_round
from bidglass._formats.text import DATA, decoded
from bidglass._messages.errors import UserError
from bidglass._solver.flaws import roster_flaws
from bidglass._solver.generate import LONGEST_PUZZLE, seeded
from bidglass._table import Json, jobs
from bidglass._table.asked import Asked
from bidglass._table.scenes.drawings import flaw_json
from bidglass._workshop import pushes, starts
from bidglass._workshop.contents import Draft, content_json, entry_in
from bidglass._workshop.paste import link_code, read_pasted
from shared_rules.robots.board import Position
from shared_rules.robots.packed import MAX_PUZZLES

_EXAMPLES = BoardsFolder(DATA)
_MOST_PASTED, _VERSIONS_A_PAGE = 1000, 24
_SECONDS_AN_ANSWER = 20


class _Job(NamedTuple):
    """An answer in two parts: what is known at once, if anything, and then the job's news."""

    first: Json | None
    job: jobs.Job


def _base64(data: bytes | None) -> str | None:
    return base64.b64encode(data).decode() if data else None


def _base(asked: Asked) -> bytes | None:
    return asked.data("base") if asked.has("base") else None


def _shelved(content: Content | UserError, path: Path) -> Json:
    return (
        {"error": str(content)}
        if isinstance(content, UserError)
        else {"content": content_json(content, path)}
    )


def _listing(folder: BoardsFolder) -> list[Json]:
    contents = folder.contents().items()
    return [{"file": folder.name_of(path)} | _shelved(content, path) for path, content in contents]


def _opened(folder: BoardsFolder, path: Path, data: bytes, content: Content | UserError) -> Json:
    return {"file": folder.name_of(path), "base": _base64(data)} | _shelved(content, path)


def _version_json(version: Version, file: str) -> Json:
    facts = {
        "file": file,
        "version": version.digest,
        "time": version.iso_time,
        "cause": version.cause,
    }
    return facts | _shelved(read_quietly(version.read(), Path(file)), Path(file))


class Workshop:
    """The laptop adds "sync" to its `actions`."""

    def __init__(
        self, folder: Path, run: jobs.Runner, is_being_played: Callable[[Position], bool]
    ) -> None:
        self.folder, self._run, self._is_being_played = BoardsFolder(folder), run, is_being_played
        self.actions: dict[str, Callable[[Asked], Json | _Job]] = {
            "shelf": self._shelf,
            "open": self._open,
            "paste": self._paste,
            "free-name": self._free_name,
            "check": self._check,
            "link": self._link,
            "save": self._save,
            "download": self._download,
            "remove": self._remove,
            "keep": self._keep,
            "versions": self._versions,
            "bring-back": self._bring_back,
            "random-board": starts.random_board,
            "random-round": starts.random_round,
            "random-rows": starts.random_rows,
            "push": pushes.push,
            "solve": self._solve,
            "answers": self._answers,
            "puzzles": self._puzzles,
        }

    async def answers(self, action: str, body: bytes | str) -> AsyncGenerator[Json | None, None]:
        """Yields the answers to a request.

        The first may be None, for work that has only begun. Closing this ends the work.
        """
        warnings = list[str]()
        with warnings_to(warnings.append):
            found = await asyncio.to_thread(lambda: self.actions[action](Asked.of(body)))
        if not isinstance(found, _Job):
            yield found | ({"warnings": list(dict.fromkeys(warnings))} if warnings else {})
            return
        yield found.first
        async with contextlib.aclosing(self._run(found.job)) as all_news:
            async for news in all_news:
                yield news

    def _shelf(self, asked: Asked) -> Json:
        folder = self.folder
        removed = [_version_json(folder.versions.of(file)[0], file) for file in folder.removed()]
        return {"files": _listing(folder), "removed": removed, "examples": _listing(_EXAMPLES)}

    def _open(self, asked: Asked) -> Json:
        folder = _EXAMPLES if asked.flag("isExample") else self.folder
        with warnings_to(lambda _: None):  # of the other files
            path = folder.require(asked.text("file"))
        data = bytes_in(path)
        opened = _opened(folder, path, data, content_of(data, path))
        return opened | {"codePage": decoded(data, str(path)).code_page}

    def _paste(self, asked: Asked) -> Json:
        file = Path(tidy_name(asked.text("file"))).name if asked.has("file") else None
        name = tidy_name(asked.text("name"))
        contents, base = read_pasted(asked.data("data"), name, file)
        listed = [content_json(each, Path(file or "club")) for each in contents[:_MOST_PASTED]]
        return {"contents": listed, "count": len(contents), "base": _base64(base)}

    def _free_name(self, asked: Asked) -> Json:
        return {"name": self.folder.free_name(asked.text("name"))}

    def _check(self, asked: Asked) -> Json | _Job:
        draft = Draft(asked.part("content"))
        if draft.faults:
            return {"problems": draft.problems}
        content, file = draft.content, asked.text("file") if asked.has("file") else None
        with warnings_to(lambda _: None):
            path = self.folder.find(file) or self.folder.new_path(draft.name, draft.kind)
            problems = [{"text": text} for text in self.folder.objections(path, content)]
        if isinstance(content, Entry):
            first = {"problems": problems, "link": link_code(content)}
            return _Job(first, partial(jobs.find_flaws, content))
        if isinstance(content, dict):
            problems += map(flaw_json, roster_flaws(content))
            return {"problems": problems, "shown": content}
        problems += map(flaw_json, content.problems())
        return {"problems": problems, "link": link_code(content)}

    def _link(self, asked: Asked) -> Json:
        return {"link": link_code(Draft(asked.part("content")).sound_content())}

    def _written(self, path: Path, data: bytes) -> Json:
        return _opened(self.folder, path, data, read_quietly(data, path))

    def _save(self, asked: Asked) -> Json:
        draft = Draft(asked.part("content"))
        file = asked.text("file") if asked.has("file") else None
        try:
            content, is_copy = draft.sound_content(), asked.flag("isCopy")
            saved = self.folder.save(file, _base(asked), content, draft.name, draft.kind, is_copy)
        except ConflictError as conflict:
            return {"conflict": self._written(conflict.path, conflict.data)}
        return self._written(*saved)

    def _download(self, asked: Asked) -> Json:
        """The file that a save would write."""
        draft = Draft(asked.part("content"))
        with warnings_to(lambda _: None):
            path = self.folder.find(asked.text("file") if asked.has("file") else None)
        path = path or file_for(draft.name, f".{draft.kind}")
        data = rewritten(_base(asked), path, draft.sound_content())
        return {"name": path.name, "data": _base64(data)}

    def _keep(self, asked: Asked) -> Json:
        """Keeps a draft among the versions. One that no file could hold stays in the browser."""
        draft = Draft(asked.part("content"))
        if not draft.faults:
            self.folder.keep_draft(asked.text("file"), _base(asked), draft.content)
        return {"isKept": not draft.faults}

    def _remove(self, asked: Asked) -> Json:
        self.folder.remove(asked.text("file"))
        return {}

    def _versions(self, asked: Asked) -> Json:
        file, skipped = asked.text("file"), asked.number("skip", range(MOST + 1))
        earlier = self.folder.earlier(file)
        page = earlier[skipped : skipped + _VERSIONS_A_PAGE]
        return {"versions": [_version_json(each, file) for each in page], "count": len(earlier)}

    def _bring_back(self, asked: Asked) -> Json:
        return self._written(*self.folder.bring_back(asked.text("file"), asked.text("version")))

    def _to_be_solved(self, position: Position) -> Position:
        require_round(Entry("this board", position))
        if self._is_being_played(position):
            raise UserError("this round is being played. Solve it once it is over.")
        return position

    def _solve(self, asked: Asked) -> _Job:
        position = self._to_be_solved(entry_in(asked).position)
        return _Job(None, partial(jobs.solve_all, position, asked.flag("ricochet"), MOST_ROUTES))

    def _answers(self, asked: Asked) -> _Job:
        puzzles = [self._to_be_solved(puzzle) for puzzle, _ in entry_in(asked).puzzles]
        return _Job(None, partial(jobs.solve_each, puzzles, False, _SECONDS_AN_ANSWER))

    def _puzzles(self, asked: Asked) -> _Job:
        board, lengths = entry_in(asked).position.board, range(1, LONGEST_PUZZLE + 1)
        fewest, most = sorted(asked.number(key, lengths) for key in ("fewest", "most"))
        count, robots = asked.number("count", range(1, MAX_PUZZLES + 1)), 4 + asked.flag("silver")
        return _Job(None, partial(jobs.make_puzzles, board, count, fewest, most, robots, seeded()))
