"""The button that opens one of the panel's forms, which any feature's card may carry."""

from cogs.boundary.press import Press


class OpenForm(Press, frozen=True, tag="play-ask"):
    """Opens one of `cogs.panel.forms.FORMS`, for a character unless that is 0."""

    kind: str
    character: int = 0
