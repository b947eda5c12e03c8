"""Table exports, edited as anyone could, and the database's raw files."""

import io
import json
import zipfile


def on_disk(database):
    return b"".join(path.read_bytes() for path in database.parent.glob(f"{database.name}*"))


def repacked(data, **changes):
    """The export with each named member, `table` or `journal`, put through a function."""
    source, buffer = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in source.namelist():
            archive.writestr(name, changes.get(name.partition(".")[0], lambda same: same)(source.read(name)))
    return buffer.getvalue()


def with_entities(data, change):
    def edit(text):
        document = json.loads(text)
        return json.dumps(document | {"entities": change(document["entities"])}, separators=(",", ":"))

    return repacked(data, table=edit)


def with_rolls(data, rolls):
    """The export with more history: a secret roll for each channel, user and note."""
    roll = {"name": "Someone", "pool": {"sources": [{"origin": "bare", "dice": 1}], "size": 1}, "faces": [4]}
    fixed = {"at": 1, "action": "roll", "audience": "gms", "rolls": [roll]}
    entries = [
        fixed | {"number": number, "channel": channel, "user": user, "note": note}
        for number, (channel, user, note) in enumerate(rolls, 1)
    ]
    lines = "".join(json.dumps({"state": 0, "entry": entry}) + "\n" for entry in entries)
    return repacked(data, journal=lambda text: text + lines.encode())
