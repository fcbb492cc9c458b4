"""The solver on the device, with the same methods as the laptop's."""

from bidglass._device.link import Link, on_device_source
from bidglass._solver.laptop import Report
from shared_rules.robots.board import Position
from shared_rules.robots.packed import pack_position

_REPORT_MS = 500
_MOST_STEPS = 40_000_000  # about two minutes, as a round gets


class RemoteSolver:
    def __init__(self, link: Link) -> None:
        self._link = link
        link.use_installed_firmware()
        link.run(on_device_source("solve"))

    def start(self, position: Position, ricochet: bool) -> None:
        self._link.run(f"job = Job(*{(pack_position(position), ricochet)!r})")

    def work(self, most_ms: float) -> Report:
        report = self._link.call("job.work", max(round(min(most_ms, _REPORT_MS)), 1))
        finished, route, proven, at_least, spent_us, plain, steps = report
        is_spent = steps >= _MOST_STEPS
        return Report(finished, route, proven, at_least, spent_us / 1000, plain, is_spent)

    def stop(self) -> None:
        """There is nothing to stop, as the Pico works only while it is asked to."""
