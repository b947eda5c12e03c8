"""The files that users keep. docs/files.md describes them."""
