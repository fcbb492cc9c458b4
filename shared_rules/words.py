"""The few words that the handheld and the page both say. The build marks them for translation."""


def N_(text: str) -> str:
    return text


SIDES = (N_("North"), N_("East"), N_("South"), N_("West"))
# In the order of COMMANDS.
MEANINGS = (
    # Translators: what each tile does. One line in the legend, and two beside the track.
    N_("forward 1"), N_("forward 2"), N_("1 diagonally left"), N_("2 diagonally left"),
    N_("1 diagonally right"), N_("2 diagonally right"), N_("back 1"), N_("jumps 2, never a block"),
    N_("turbo: 1 for each battery"), N_("shoots ahead, then goes 1"), N_("charges a battery"),
    N_("the very next tile: 1 more"), N_("the very next tile: 1 less"), N_("empty: nothing happens"),
)  # fmt: skip
