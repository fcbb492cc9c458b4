"""The real commands and the real mpremote, against the emulated Pico's pseudo-terminal."""

import subprocess
import sys
from pathlib import Path

import pytest

from bidglass._device.build import VERSION_FILE
from bidglass._device.flash import archive, install, installed_version
from bidglass._device.link import digest
from bidglass._device.sync import plan_sync
from bidglass._formats.folder.scan import scan_folder
from shared_rules.stored import paths
from tests.pico import power_cuts
from tests.pico.cable import Cable
from tests.pico.installed import Emulated, command, emulated, firmware, installed_flash, linked
from tests.pico.rig import EmulatedPico
from tests.support.boards import CORNER
from tests.support.builds import FIVE_WAY
from tests.support.generated import many_boards
from tests.support.served import served

ODD_NAME = 'Zoë\'s "big" board\\'


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "boards").mkdir()
    (tmp_path / "boards/é a.board").write_text(f"name: {ODD_NAME}\n{CORNER}", encoding="utf-8")
    (tmp_path / "boards/short.track").write_text("...\n.o.\n...\n")
    return tmp_path / "boards"


def succeeded(result):
    assert result.returncode == 0, result.stderr
    return result.stdout


def refused(result, words):
    assert result.returncode == 2 and result.stderr.count("\n") == 1 and words in result.stderr, (
        result.stderr
    )


def test_from_an_empty_flash_to_playing_and_again_under_a_running_glass(folder):
    with EmulatedPico(parts=FIVE_WAY) as pico:
        handheld = Emulated(pico)
        pico.write_file("/main.py", b"print('my weather station')\n")
        pico.power_cycle()
        refused(command(pico, "solve", folder / "é a.board"), "make flash")
        assert "/main.py.backup" in succeeded(command(pico, "flash", "--profile", "5way"))
        assert f"new  board {ODD_NAME}" in succeeded(command(pico, "sync", folder))
        handheld.play("wait:1")
        handheld.expect("Self-test")
        handheld.play("click up right click click click up down down click")
        handheld.expect('Zoë\'s "big"')
        handheld.play("click click click left down*6 click")

        assert "already up to date and verified: sent 0 files" in succeeded(command(pico, "flash"))
        assert "0 new, 0 changed, 0 deleted, 2 unchanged" in succeeded(
            command(pico, "sync", folder)
        )
        handheld.play("wait:2")
        handheld.expect("West", "resume")
        handheld.play("click click right right down wait:1")
        handheld.expect("Success")
        assert "Profile: 5way" in succeeded(command(pico, "doctor"))
        assert "weather" in pico.execute("print(open('/main.py.backup').read())")


def test_a_command_leaves_the_sand_as_it_was_and_sync_names_new_players(folder):
    (folder / "club.players").write_bytes("Jiří\r\n".encode("cp1250"))
    with emulated() as handheld:
        handheld.play("left left click wait:4")
        with linked(handheld.chip) as link:
            assert 50_000 < link.load_document("quick")[1]["steps"][0]["sand"] < 56_000
        handheld.expect("West", "PAUSED", within_ms=3000)
        said = succeeded(command(handheld.chip, "sync", folder))
        assert "new  player Jiří" in said and "Windows-1250" in said
        (folder / "club.players").write_text("Jiří\nVěra\n", "utf-8")
        said = succeeded(command(handheld.chip, "sync", folder))
        assert "new  player Věra" in said and "Jiří" not in said and "Windows" not in said


def test_the_installed_version_is_read_from_every_releases_archive():
    released = {name: content for name, content in firmware().items() if name != VERSION_FILE}
    with EmulatedPico() as pico:
        pico.execute(f"import os; os.mkdir({paths.HOME!r})")
        with linked(pico) as link:
            for files, version in (({VERSION_FILE: b"7.1.0\n"}, "7.1.0"), ({}, "1.0.0")):
                link.replace(paths.FIRMWARE, archive(files | dict.fromkeys(released, b"x")))
                assert installed_version(link) == version


def test_an_update_sends_only_what_changed():
    changed = firmware() | {
        "handheld/system/views/home.mpy": firmware()["handheld/system/views/home.mpy"].replace(
            b"Bidglass", b"Newglass"
        )
    }
    with emulated() as handheld:
        with linked(handheld.chip) as link:
            assert install(link, changed).sent == ["handheld/system/views/home.mpy"]
        handheld.expect("Newglass", within_ms=3000)


def test_a_sync_sends_only_what_changed(monkeypatch):
    boards, sent = many_boards(40), []
    with EmulatedPico(installed_flash()) as pico, linked(pico) as link:
        plan_sync(link, boards[:20] + boards[21:], prune=True).carry_out(link)
        replace = link.replace
        monkeypatch.setattr(
            link, "replace", lambda *given: (sent.extend(given[2]), replace(*given))
        )
        plan_sync(link, boards, prune=True).carry_out(link)
    assert [part for part in sent[1:] if isinstance(part, bytes)] == [boards[20].record]


def test_dry_run_prune_list_pull_and_damage(folder, tmp_path):
    with EmulatedPico(installed_flash()) as pico:
        assert "Dry run" in succeeded(command(pico, "sync", folder, "--dry-run", "--prune"))
        assert "Kept 5 items" in succeeded(command(pico, "sync", folder))
        assert "deleted  board First steps" in succeeded(
            command(pico, "sync", folder, "--prune", cwd=tmp_path)
        )
        assert succeeded(command(pico, "boards", "list")) == f"board {ODD_NAME}\ntrack short\n"
        succeeded(command(pico, "boards", "pull", tmp_path / "pulled"))
        assert scan_folder(tmp_path / "pulled").items == scan_folder(folder).items

        pico.interrupt()
        pico.execute(f"f = open({paths.LIBRARY!r}, 'r+b')\nf.seek(-1, 2)\nf.write(b'!')\nf.close()")
        assert "1 damaged item" in command(pico, "boards", "list").stderr
        assert "1 new" in succeeded(command(pico, "sync", folder))


def test_a_backup_brings_the_match_to_another_pico(tmp_path):
    with emulated() as handheld:
        handheld.play("left left click")
        succeeded(command(handheld.chip, "backup", tmp_path / "b.zip"))
    with emulated(muted=True) as other:
        other.play("right click click click")
        assert "before-restore" in succeeded(command(other.chip, "restore", "b.zip", cwd=tmp_path))
        other.expect("West", "PAUSED", within_ms=4000)
    assert len(list(tmp_path.glob("bidglass-before-restore-*.zip"))) == 1


def test_a_full_flash_leaves_the_old_version_running():
    older = firmware() | {"older.mpy": b"x"}
    with EmulatedPico(installed_flash()) as pico:
        with linked(pico) as link:
            install(link, older)
            blocks = link.free_bytes() // 4096 - 20
            link.run(
                f"with open('/filler', 'wb') as f:\n for _ in range({blocks}): f.write(bytes(4000))"
            )
        refused(command(pico, "flash"), "flash is full")
        Emulated(pico).expect("Self-test", within_ms=3000)


def test_a_pulled_cable():
    with EmulatedPico() as pico:
        pico.run(600)
        pico.cut_power_after(200)
        refused(command(pico, "flash"), "cable pulled")
        pico.power_cycle()
        succeeded(command(pico, "flash"))
        with linked(pico) as link:
            assert link.call("digest", paths.FIRMWARE) == digest(archive(firmware()))


def test_a_port_that_is_no_micropython():
    with EmulatedPico(b"\xfe\xe7") as pico:  # a loop that does nothing
        refused(command(pico, "flash"), "does not answer as MicroPython")


@pytest.mark.parametrize("name", power_cuts.JOBS)
def test_power_cuts(name):
    job = power_cuts.JOBS[name]()
    assert len(job.writes) > (8 if name == "letter" else 20)
    for cut in job.cuts(4, seed=2):
        job.survive(cut)


def test_the_wheel_works_outside_the_checkout(tmp_path):
    """Its dependencies are this environment's; `-I` and the path's order keep the checkout out."""
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", tmp_path / "site"]
    subprocess.run([*pip, Path(__file__).parents[2]], check=True, capture_output=True)
    start = "import sys; sys.path[:] = ['site'] + [p for p in sys.path if 'lib' in p.lower()]"
    start += "; import bidglass._cli as c; assert c.__file__.count('site'); c.main()"

    def installed(*arguments):
        return succeeded(
            subprocess.run(
                [sys.executable, "-I", "-c", start, *arguments],
                cwd=tmp_path,
                capture_output=True,
                text=True,
            )
        )

    assert "5 moves" in installed("solve", "0765+41+2E21BD0F+1C")
    installed("sim", "--headless", "--keys", "up down down click", "--screenshot", "s.png")
    with served(
        "--sim", "--seed", 1, cwd=tmp_path, command=[sys.executable, "-I", "-c", start]
    ) as web:
        assert web.ask("/static/main.js")[0] == 200 and web.get("texts/cs")["own"]["Club"] == [
            "Klub"
        ]
        assert web.ask("/static/workshop/editor.js")[0] == 200
        assert "Warm" in web.ask("/api/workshop/shelf", "POST", body="{}")[1]
    with EmulatedPico() as pico:
        with Cable(pico) as cable:
            installed("flash", "--port", cable.port)
            assert "5 new" in installed("sync", "--port", cable.port)
        Emulated(pico).expect("Self-test", within_ms=3000)
