import io
import sys
from dataclasses import dataclass

import pytest

from bidglass._cli import main


@dataclass
class Result:
    status: int
    out: str
    err: str

    def refused(self, *words):
        """One message, status 2."""
        assert self.status == 2 and self.err.count("\n") == 1, self
        assert all(word in self.err for word in words), self.err


@pytest.fixture
def bidglass(monkeypatch, capsys, tmp_path):
    """Runs the command in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=None):
        if stdin is not None:
            monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        monkeypatch.setattr(sys, "argv", ["bidglass", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            main()
        return Result(ending.value.code or 0, *capsys.readouterr())

    return run
