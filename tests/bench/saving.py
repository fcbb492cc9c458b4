"""Saving on the emulated Pico: what it does to flicks and beeps, and what a power cut loses."""

from shared_rules import sounds
from tests.bench.figures import Figure
from tests.pico import flicks, probes
from tests.pico.installed import emulated

BEEP_MS = sounds.ACCEPTED[1]


def flick_figures(case, when, answers, beeps):
    lost = sum(answer.ms is None for answer in answers)
    yield Figure(f"{case}: lost, of {len(answers)} flicks {when}", str(lost), "0", not lost)
    if met := [answer.ms for answer in answers if answer.met_a_save]:
        name = f"{case}: slowest of the {len(met)} that met a save"
        yield Figure(name, f"{max(met):.0f} ms", "at most 150 ms", max(met) <= 150)
    name = f"{case}: longest of their bids' {BEEP_MS} ms beeps"
    yield Figure(
        name, f"{max(beeps):.0f} ms", f"under {BEEP_MS + 15} ms", max(beeps) < BEEP_MS + 15
    )


def _flicks(profile, when, delays):
    return flick_figures(profile, when, *flicks.flick_after_bids(profile, delays))


def longest_unsaved_ms(count):
    """From a push until it is on the flash, with pushes and refusals that never pause."""
    with emulated(instrument=probes.SAVE_TIMES) as handheld:
        handheld.play("up down click click click down up*32 click wait:0.3 click right wait:1")
        chip, pushed_at = handheld.chip, []
        for flick in ("left", "left", "right", "right") * (count // 2):
            began = chip.now_ms
            handheld.play(flick)
            pushed_at += [began] * handheld.shows(f"{len(pushed_at) + 1}/40")
        handheld.play("wait:4")
        saves = probes.reported(chip.serial_output, "saved")
    return max(
        min(at for at, moves in saves if moves > made) - began
        for made, began in enumerate(pushed_at)
    )


def run(options):
    for seed, profile in enumerate(("analog", "5way")):
        if options.full:
            yield from _flicks(
                profile, "0 to 4 s after a bid", flicks.seeded_delays(500, 4000, seed)
            )
        delays = flicks.seeded_delays(200 if options.full else 25, 250, seed)
        yield from _flicks(profile, "0 to 0.25 s after a bid", delays)
    ms = longest_unsaved_ms(38 if options.full else 20)
    yield Figure(
        "the oldest event that a power cut can lose",
        f"{ms / 1000:.1f} s",
        "at most 3 s",
        ms <= 3000,
    )
