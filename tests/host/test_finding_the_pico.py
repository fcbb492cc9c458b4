"""What happens before there is a REPL to talk to. tests/pico has the rest."""

import errno
import functools
import http.server
import io
import os
import ssl
import struct
import sys
import threading
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest
import serial
import trustme

from bidglass._device import bootsel, build, ports
from bidglass._firmware.sources import OURS, modules, path_on_device, source_of
from bidglass._messages.errors import UserError

RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59


@pytest.fixture
def plugged(monkeypatch):
    def plug(*identities):
        found = [
            SimpleNamespace(device=f"port{n}", vid=vid, pid=pid)
            for n, (vid, pid) in enumerate(identities)
        ]
        monkeypatch.setattr(ports.list_ports, "comports", lambda: found)
        monkeypatch.setattr(bootsel, "find_drives", list)
        monkeypatch.setattr(ports, "_USB_DEVICES", Path("no-usb-devices"))

    return plug


def uf2(family, blocks=3, payload=b"MicroPython"):
    head = functools.partial(struct.pack, "<8I", 0x0A324655, 0x9E5D5157, 0x2000)
    return b"".join(
        (head(0x10000000 + 256 * n, 256, n, blocks, family) + payload).ljust(512, b"\0")
        for n in range(blocks)
    )


@pytest.fixture
def drive(tmp_path):
    (tmp_path / "drive").mkdir()
    (tmp_path / "drive/INFO_UF2.TXT").write_text(
        "UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\nBoard-ID: RPI-RP2\n"
    )
    return tmp_path / "drive"


def test_the_pico_is_found_by_its_identity(plugged):
    plugged((0x0403, 0x6001), (None, None), (0x2E8A, 0x0005))
    assert ports.choose_port(None) == "port2"


def test_with_several_it_asks(plugged, monkeypatch, bidglass):
    plugged((0x2E8A, 5), (0x2E8A, 5))
    bidglass("flash").refused("several Picos", "--port")
    monkeypatch.setattr(sys, "stdin", io.StringIO("7\n\n2\n"))
    sys.stdin.isatty = lambda: True
    assert ports.choose_port(None) == "port1"


@pytest.mark.parametrize(
    ("identities", "words"), [((), "carries data"), (((0x2E8A, 0x000B),), "CircuitPython")]
)
def test_no_micropython_port(plugged, bidglass, identities, words):
    plugged(*identities)
    bidglass("flash").refused(words, "BOOTSEL")


@pytest.mark.skipif(sys.platform == "win32", reason="no pseudo-terminals")
def test_a_busy_port_and_a_missing_one(bidglass):
    name = os.ttyname(os.openpty()[1])
    with serial.Serial(name, exclusive=True):
        bidglass("doctor", "--port", name).refused("is busy", "Thonny")
    bidglass("doctor", "--port", "nowhere").refused("does not exist")


def test_permission_denied(bidglass, monkeypatch):
    def deny(*_, **__):  # tests may run as root, whom no permission stops
        raise serial.SerialException(errno.EACCES, "could not open port")

    monkeypatch.setattr(serial, "serial_for_url", deny)
    bidglass("sync", "--port", "port0").refused("permission denied", "dialout")


@pytest.mark.parametrize(
    ("reported", "code"), [(4, 4), (7, 4), (11, 11)], ids=["pico", "pico2", "risc-v"]
)
def test_it_compiles_to_match_and_a_pico_2_gets_the_tested_code(reported, code):
    arch = build.architecture((1, 25, 0), reported << 10 | 3 << 8 | 6)
    files = build.build(arch)
    vipers = [
        name
        for name in modules(*OURS)
        if "\n@micropython.viper" in source_of(name).read_text("utf-8")
    ]
    built = {name: files.get(path_on_device(name) + ".mpy") for name in vipers}
    assert {header[2] >> 2 & 15 for header in built.values() if header} == {code}
    of_the_solver = {
        name.rpartition(".")[2] for name in vipers if ".solver." in name and built[name]
    }
    as_viper = {"beam", "bound", "distances", "follow", "plans"} if arch == "rv32imc" else set()
    assert of_the_solver == {"tasks"} | as_viper


@pytest.mark.parametrize(
    ("version", "mpy", "words"),
    [
        ((1, 22, 2), 0x1206, "too old"),
        ((1, 17, 0), 0, "too old"),
        ((2, 0, 0), 0x1007, "newer"),
        ((1, 25, 0), 0x2B06, "no Pico"),
    ],
)
def test_a_micropython_that_will_not_do(version, mpy, words):
    with pytest.raises(UserError, match=words):
        build.architecture(version, mpy)


@pytest.mark.parametrize(
    ("image", "words"),
    [
        (uf2(RP2350), "another chip"),
        (b"<html>", "not a whole UF2"),
        (uf2(RP2040)[:1024], "cut short"),
        (uf2(RP2040, payload=b"Other"), "not MicroPython"),
    ],
    ids=range(4),
)
def test_a_wrong_uf2_is_not_copied(bidglass, drive, image, words):
    Path("given.uf2").write_bytes(image)
    bidglass("flash", "--drive", drive, "--uf2", "given.uf2").refused(words, "RPI_PICO")
    assert os.listdir(drive) == ["INFO_UF2.TXT"]


@pytest.fixture
def downloads(tmp_path, monkeypatch):
    """A folder that stands for micropython.org. Once an image is copied, the command ends."""

    def no_port(*_):
        raise UserError("copied")

    (tmp_path / "site").mkdir()
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path / "site")
    monkeypatch.setattr(http.server.SimpleHTTPRequestHandler, "log_message", lambda *_: None)
    monkeypatch.setattr(bootsel, "await_port", no_port)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setattr(bootsel, "_DOWNLOADS", f"http://127.0.0.1:{server.server_port}")
        yield tmp_path / "site"
        server.shutdown()


def test_a_download_that_fails(bidglass, drive, downloads):
    bidglass("flash", "--drive", drive, "--board", "pico").refused(
        "not be downloaded", "--uf2", "v1.25.0.uf2"
    )


def test_the_download_trusts_the_system_where_python_has_no_certificates(tmp_path, monkeypatch):
    """As python.org's Python on macOS. On Linux, truststore then looks for the system's bundle."""
    if sys.platform != "linux":
        pytest.skip("other systems' stores cannot be imitated")
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "system.pem")
    (tmp_path / "a.uf2").write_bytes(b"image")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "none"))
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        address = f"https://127.0.0.1:{server.server_port}/a.uf2"
        with pytest.raises(UserError, match="CERTIFICATE_VERIFY_FAILED"):
            bootsel.fetch(address)
        monkeypatch.setattr("truststore._openssl._CA_FILE_CANDIDATES", [tmp_path / "system.pem"])
        assert bootsel.fetch(address) == b"image"
        server.shutdown()


@pytest.mark.parametrize(
    ("chip", "typed", "flags", "image"),
    [
        ("RPI-RP2", "1\n", (), "RPI_PICO"),
        ("RPI-RP2", "\nW\n2\n", (), "RPI_PICO_W"),
        ("RP2350", "1\n", (), "RPI_PICO2"),
        ("RP2350", "2\n", (), "RPI_PICO2_W"),
        ("RPI-RP2", "", ("--board", "Pico WH"), "RPI_PICO_W"),
        ("RPI-RP2", "", ("--board", "picoboy"), "RPI_PICO"),
        ("RP2350", "", ("--board", "RPI_PICO2_W"), "RPI_PICO2_W"),
    ],
)
def test_a_board_in_bootsel_gets_its_own_image(
    bidglass, drive, downloads, monkeypatch, chip, typed, flags, image
):
    (drive / "INFO_UF2.TXT").write_text(f"Board-ID: {chip}\n")
    content = uf2(RP2350 if chip == "RP2350" else RP2040, payload=b"MicroPython " + image.encode())
    (downloads / f"{image}-{bootsel._RELEASE}.uf2").write_bytes(content)
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    result = bidglass("flash", "--drive", drive, *flags)
    result.refused("copied")
    assert ("erases the board's files" in result.out) == bool(typed)
    assert (drive / "micropython.uf2").read_bytes() == content


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ((), "--board pico or pico-w"),
        (("--board", "pico2"), "RP2040"),
        (("--board", "x"), "pico2-w"),
    ],
)
def test_no_image_is_copied_on_a_guess(bidglass, drive, downloads, monkeypatch, flags, words):
    (downloads / f"RPI_PICO-{bootsel._RELEASE}.uf2").write_bytes(uf2(RP2040))
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    bidglass("flash", "--drive", drive, *flags).refused(words)
    assert os.listdir(drive) == ["INFO_UF2.TXT"]


@pytest.mark.skipif(sys.platform != "linux", reason="the others mount by themselves")
def test_a_drive_that_is_not_mounted_is_found_once_it_is(bidglass, drive, downloads, monkeypatch):
    for name, vendor, product in (("usb1", "1d6b", "0003"), ("1-2", "2e8a", "0003")):
        Path("usb", name).mkdir(parents=True)
        Path("usb", name, "idVendor").write_text(vendor + "\n")
        Path("usb", name, "idProduct").write_text(product + "\n")
    Path("usb/1-2:1.0").mkdir()
    monkeypatch.setattr(ports, "_USB_DEVICES", Path("usb"))
    monkeypatch.setattr(ports.list_ports, "comports", list)
    monkeypatch.setattr(bootsel, "_MOUNTS", Path("mounts"))
    Path("mounts").write_text("/dev/sda1 / ext4 rw 0 0\n")
    bidglass("flash").refused("Mount the drive", "/dev/disk/by-label/RPI-RP2")
    bidglass("doctor").refused("waiting in BOOTSEL")

    mounted = drive.rename(drive.with_name("my pico"))
    Path("mounts").write_text(
        "/dev/sdb1 {} vfat rw 0 0\n".format(str(mounted).replace(" ", "\\040"))
    )
    Path("given.uf2").write_bytes(uf2(RP2040))
    bidglass("flash", "--uf2", "given.uf2").refused("copied")
    assert (mounted / "micropython.uf2").exists()


def test_a_pico_that_never_comes_back_is_told_how_to_erase_and_what_that_loses(plugged, bidglass):
    plugged()
    with pytest.raises(UserError, match=r"boot\.py.*flash_nuke\.uf2.*deletes all its files"):
        bootsel.await_port(None, [], seconds=0)
    bidglass("flash").refused("boot.py", "flash_nuke.uf2", "deletes all its files")


def test_a_backup_that_is_a_zip_bomb_is_refused(bidglass):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("data/synced.lib", bytes(20_000_000))
    Path("bomb.zip").write_bytes(content.getvalue())
    bidglass("restore", "bomb.zip").refused("more than any Pico")
