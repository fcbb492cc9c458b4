"""The simulator in a window, with sound."""

import os
import time
from array import array
from functools import cache

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import pygame

from bidglass._sim import screen
from bidglass._sim.player import Player
from bidglass._sim.virtual_pico import VirtualPico

_KEYS = {
    pygame.K_UP: "up", pygame.K_w: "up", pygame.K_DOWN: "down", pygame.K_s: "down",
    pygame.K_LEFT: "left", pygame.K_a: "left", pygame.K_RIGHT: "right", pygame.K_d: "right",
    pygame.K_RETURN: "click", pygame.K_KP_ENTER: "click", pygame.K_SPACE: "click",
}  # fmt: skip
_HELP = "Arrows: flick     Enter: click     Backspace, or hold Enter: long click     Q: quit"
_SCALE, _BEZEL, _RATE = 6, 28, 44_100
_CASE, _LETTERING = (38, 44, 56), (200, 205, 215)


class NoWindowError(Exception):
    pass


@cache
def _square_wave(pitch: int) -> pygame.mixer.Sound:
    samples = array("h", (2500 if 2 * n * pitch // _RATE & 1 else -2500 for n in range(_RATE)))
    return pygame.mixer.Sound(buffer=samples)


def _open(size: tuple[int, int]) -> pygame.Surface:
    try:
        pygame.display.init()
        if pygame.display.get_driver() == "offscreen":  # SDL's last resort, which nobody can see
            raise NoWindowError("there is no screen")
        window = pygame.display.set_mode(size)
    except pygame.error as error:
        raise NoWindowError(str(error)) from None
    pygame.display.set_caption("Bidglass")
    pygame.font.init()
    try:
        pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
    except pygame.error:
        pygame.display.set_caption("Bidglass (no sound device)")
    return window


def _obey(event: pygame.event.Event, player: Player) -> bool:
    """Returns whether to go on. The chip runs at once, so that the shortest tap is felt."""
    if event.type == pygame.KEYDOWN and event.key in _KEYS:
        player.hold(None)
        player.pause(35)
        player.hold(_KEYS[event.key])
        player.pause(20)
    elif event.type == pygame.KEYUP and event.key in _KEYS:
        player.hold(None)
    elif event.type == pygame.KEYDOWN and event.key in (pygame.K_BACKSPACE, pygame.K_ESCAPE):
        player.press("long")
    return not (
        event.type == pygame.QUIT or (event.type == pygame.KEYDOWN and event.key == pygame.K_q)
    )


def play_in_window(chip: VirtualPico) -> None:
    width, height = screen.picture(chip.panel.pixels(), _SCALE).size
    try:
        window = _open((width + 2 * _BEZEL, height + 3 * _BEZEL))
        window.fill(_CASE)
        legend = pygame.font.Font(None, 24).render(_HELP, True, _LETTERING)
        window.blit(legend, legend.get_rect(center=(window.width // 2, height + 2 * _BEZEL)))
        player, began = Player(chip, hold_ms=20, rest_ms=35), time.monotonic() - chip.now_ms / 1000
        shown, sounding, clock = None, 0, pygame.time.Clock()
        while all([_obey(event, player) for event in pygame.event.get()]):  # noqa: C419
            chip.run(max((time.monotonic() - began) * 1000 - chip.now_ms, 0))
            if shown != (shown := chip.panel.pixels()):
                image = screen.picture(shown, _SCALE).convert("RGB")
                window.blit(
                    pygame.image.frombytes(image.tobytes(), image.size, "RGB"), (_BEZEL, _BEZEL)
                )
            pygame.display.flip()
            pitch = chip.tones[-1][1] if chip.tones else 0
            if pitch != sounding and pygame.mixer.get_init():
                pygame.mixer.stop()
                if sounding := pitch:
                    _square_wave(pitch).play(loops=-1)
            clock.tick(90)
    finally:
        _square_wave.cache_clear()
        pygame.quit()
