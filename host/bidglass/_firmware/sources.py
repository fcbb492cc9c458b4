"""Finding the source of all that runs on the device."""

import importlib.util
from functools import cache
from pathlib import Path

OURS = ("handheld", "shared_rules")
_FOR_PAGES = "shared_rules.race.live"
DRIVERS = ("adafruit_ssd1306", "adafruit_bus_device")


def source_of(name: str) -> Path:
    """Finds a module's file without importing it: the driver cannot be imported on a laptop."""
    top, *parts = name.split(".")
    spec = importlib.util.find_spec(top)
    assert spec and spec.origin, f"{top} is not installed"
    if not parts:
        return Path(spec.origin)
    path = Path(spec.origin).parent.joinpath(*parts)
    return path / "__init__.py" if path.is_dir() else path.with_suffix(".py")


@cache
def modules(*packages: str) -> tuple[str, ...]:
    found: list[str] = []
    for name in packages:
        origin = source_of(name)
        paths = sorted(origin.parent.rglob("*.py")) if origin.name == "__init__.py" else []
        parts = (path.relative_to(origin.parent).with_suffix("").parts for path in paths)
        found += [".".join((name, *each)).removesuffix(".__init__") for each in parts] or [name]
    return tuple(name for name in found if not name.startswith(_FOR_PAGES))


def path_on_device(module: str) -> str:
    """A module's path in the archive, without a suffix."""
    is_package = source_of(module).name == "__init__.py"
    return module.replace(".", "/") + ("/__init__" if is_package else "")
