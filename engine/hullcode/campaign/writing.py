"""Writing a GM's file."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from hullcode.errors import HullcodeError


def write_whole(path: str | Path, content: bytes) -> None:
    """In one step, so that a full disk or a crash leaves the old file or the new one, never half of it."""
    path = Path(path)
    if path.exists() and not os.access(path, os.W_OK):
        raise HullcodeError("this file is read-only", (str(path), 0, 0))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".", dir=path.parent) as folder:
            with open(draft := Path(folder, path.name), "wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                shutil.copymode(path, draft)
            draft.replace(path)
    except OSError as error:
        raise HullcodeError(f"cannot write this file: {error.strerror}", (str(path), 0, 0)) from None
