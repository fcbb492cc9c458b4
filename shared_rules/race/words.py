"""The race's words that the handheld and the page both say."""

from shared_rules.words import N_

# In the order of COMMANDS.
MEANINGS = (
    # Translators: what each tile does. One line in the legend, and two beside the track.
    N_("forward 1"), N_("forward 2"), N_("1 diagonally left"), N_("2 diagonally left"),
    N_("1 diagonally right"), N_("2 diagonally right"), N_("back 1"), N_("jumps 2, never a block"),
    N_("turbo: 1 for each battery"), N_("shoots ahead, then goes 1"), N_("charges a battery"),
    N_("the very next tile: 1 more"), N_("the very next tile: 1 less"), N_("empty: nothing happens"),
)  # fmt: skip
# In the order of the cars' models.
ABILITIES = (
    N_("Turbo goes 1 further, but damage in it counts double."),
    N_("Speeders give 2 spaces."),
    N_("Diagonals go twice as far while slippery."),
    N_("Missiles also fire to both sides."),
    N_("One extra shield every round."),
    N_("Four batteries."),
    N_("Missiles do 2 damage."),
    N_("Carpet does not slow it."),
)
