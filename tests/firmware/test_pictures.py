import pytest
from PIL import Image

from bidglass._sim import screen
from tests.support.reading import drawn, shows
from tests.tools.pictures import FOLDER, SCALE, SHOTS, take


@pytest.mark.parametrize("name", SHOTS)
def test_the_screen_is_as_the_manual_shows_it(name):
    pixels = take(SHOTS[name])
    assert shows(pixels, SHOTS[name].text), drawn(pixels)
    with Image.open(FOLDER / f"{name}.png") as recorded:
        same = (
            recorded.convert("RGB").tobytes()
            == screen.picture(pixels, SCALE).convert("RGB").tobytes()
        )
    assert same, f"if this is right, run 'make pictures':{drawn(pixels)}"
