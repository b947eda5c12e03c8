"""Why a user's file was not read."""


class Unreadable(Exception):
    """A file cannot be read. `kind` is a code for why, which whoever asked for the file puts into words."""

    def __init__(self, kind: str, detail: str = "") -> None:
        super().__init__(kind, detail)
        self.kind, self.detail = kind, detail
