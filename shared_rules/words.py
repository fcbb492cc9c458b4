"""The few words that the handheld and the page both say. The build marks them for translation."""


def N_(text: str) -> str:
    return text


SIDES = (N_("North"), N_("East"), N_("South"), N_("West"))
