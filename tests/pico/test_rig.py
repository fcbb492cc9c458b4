from tests.pico import toolchain
from tests.pico.installed import installed_flash
from tests.pico.rig import STACK_LIMIT, EmulatedPico, blank_flash

WORK = """
import hashlib, json, time
began = time.ticks_us()
print(hashlib.sha256(json.dumps([(-7) ** n // 3 >> 2 for n in range(60)])).digest(), 2.5 ** 0.5)
print(time.ticks_diff(time.ticks_us(), began))
"""


def test_the_fast_core_gives_the_results_and_the_times_of_rp2040js():
    outcomes = []
    for fast in (True, False):
        with EmulatedPico(installed_flash(), fast=fast, miss_cycles=0) as pico:
            pico.run(1500)
            outcomes.append(
                (pico.panel.pixels(), pico.polls, pico.execute(WORK), pico.read_flash())
            )
    assert outcomes[0] == outcomes[1] and any(outcomes[0][0])


def test_a_whole_frame_takes_the_bus_23_ms():
    code = "import machine, time\nbus = machine.I2C(0, freq=400_000)\nbegan = time.ticks_us()\n"
    code += "bus.writeto(0x3C, b'@' * 1025)\nprint(time.ticks_diff(time.ticks_us(), began))"
    with EmulatedPico() as pico:
        assert 23_000 < int(pico.execute(code)) < 25_000


def test_the_flash_takes_45_ms_to_erase_a_block_and_6_to_fill_it():
    code = "import rp2, time\nflash, data = rp2.Flash(), bytes(4096)\nbegan = time.ticks_us()\n"
    code += "flash.writeblocks(300, data)\nprint(time.ticks_diff(time.ticks_us(), began))"
    with EmulatedPico() as pico:
        assert 51_400 < int(pico.execute(code)) < 53_000


def test_what_overflows_the_flash_cache_takes_50_cycles_for_8_bytes():
    code = """
import time
@micropython.viper
def read(size: int):
    flash = ptr32(0x10100000)
    for at in range(0, 200_000, 2):
        word = flash[at & (size // 4 - 1)]
for size in (8192, 65536):
    began = time.ticks_us()
    read(size)
    print(time.ticks_diff(time.ticks_us(), began))
"""
    with EmulatedPico() as pico:
        within, beyond = map(int, pico.execute(code).split())
    assert 48 < (beyond - within) * 125 / 100_000 < 51


def test_the_stack_gauge_reaches_the_limit_at_which_micropython_refuses():
    with EmulatedPico() as pico:
        pico.execute("def down(): down()")
        assert pico.deepest_stack() < 4000
        pico.execute("try: down()\nexcept RuntimeError: pass")
        assert STACK_LIMIT < pico.deepest_stack() <= 8192


def test_a_uf2_image_loads_like_a_binary(tmp_path, monkeypatch):
    image = blank_flash()[:1024]
    blocks = (
        b"UF2\n"
        + bytes(8)
        + (0x10000000 + at).to_bytes(4, "little")
        + (256).to_bytes(16, "little")
        + image[at : at + 256]
        for at in range(0, 1024, 256)
    )
    (tmp_path / "x.uf2").write_bytes(b"".join(block.ljust(512, b"\0") for block in blocks))
    monkeypatch.setattr(toolchain, "image_path", lambda: tmp_path / "x.uf2")
    assert blank_flash() == image.rstrip(b"\xff")
