"""Reads the files that come with the package."""

from pathlib import Path


def packaged(name: str) -> str:
    """`name` is a path inside `thunderpig/`. Raises OSError if there is no such file."""
    # In the browser the package is a zip file, which only its loader can read.
    data: bytes = __spec__.loader.get_data(str(Path(__file__).parent.parent / name))  # type: ignore[union-attr]
    return data.decode()
