"""Every form of the panel, and how a submission becomes a command's options."""

from collections.abc import Mapping, Sequence

from cogs.boundary.arguments import Argument
from cogs.boundary.card import Button
from cogs.boundary.press import BETWEEN_VALUES, NOT_IN_USE, AnyField, Checkboxes, Field, Form, MenuField
from cogs.panel import fight_forms, gear_forms, gm_forms, player_forms
from cogs.panel.command_form import PART, CommandForm, Options
from cogs.parts.panel_presses import OpenForm
from play.refusal import Refusal
from play.words import _

FORMS = player_forms.FORMS | gm_forms.FORMS | fight_forms.FORMS | gear_forms.FORMS
"""By kind. A kind is part of the ids of sent buttons, so it keeps its meaning."""


def named(kind: str) -> CommandForm:
    """The form of this kind. Refuses one that this version does not have."""
    if kind not in FORMS:
        raise Refusal(NOT_IN_USE)
    return FORMS[kind]


def button(kind: str, character: int = 0, *, main: bool = False) -> Button:
    """The button that opens a form, under the form's title."""
    return Button(_(FORMS[kind].title), OpenForm(kind, character), main)


class PanelForm(Form, frozen=True, tag="play-form"):
    """One of `FORMS`. `ticked` has a bit for each box that it opened with ticked: only a change is passed on."""

    kind: str
    character: int = 0
    ticked: int = 0

    def showing(self, filled: Mapping[str, str]) -> "PanelForm":
        """The same form, noting which boxes these values tick."""
        ticked = sum(1 << bit for bit, on in enumerate(self._boxes(filled).values()) if on)
        return PanelForm(self.kind, self.character, ticked)

    def title(self) -> str:
        """That of its kind, which is also its button's label."""
        return _(named(self.kind).title)

    def fields(self) -> Sequence[AnyField]:
        """Those of its kind, for its character."""
        return named(self.kind).fields(self.character)

    def options(self, entered: Mapping[str, Argument]) -> Options:
        """The command's options, from a submission. An empty field keeps the default, or if required is refused."""
        options: Options = {"character": f"#{self.character}"} if self.character else {}
        for field in self.fields():
            value, option = entered.get(field.key, ""), field.key.partition(PART)[0]
            value = value.strip() if isinstance(value, str) else value
            if not value and isinstance(field, Field | MenuField) and field.required:
                raise Refusal("{label}: this cannot be left empty.", label=field.label)
            if value and not isinstance(field, Checkboxes):
                options[option] = f"{options[option]}{BETWEEN_VALUES}{value}" if option in options else value
        boxes = enumerate(self._boxes(entered).items())
        options |= {option: ticked for bit, (option, ticked) in boxes if ticked != bool(self.ticked >> bit & 1)}
        return named(self.kind).adjust(options)

    def _boxes(self, values: Mapping[str, Argument]) -> dict[str, bool]:
        return {
            option: option in str(values.get(field.key, "")).split(BETWEEN_VALUES)
            for field in self.fields()
            if isinstance(field, Checkboxes)
            for _label, option in field.options
        }
