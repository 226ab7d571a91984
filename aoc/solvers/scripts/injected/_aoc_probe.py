"""Start a probe, which is a module of ours that inspects a script from inside its interpreter."""

import json
import os
import sys

WORKSPACE, COPY = os.environ["AOC_SCRIPT_WORKSPACE"], os.environ["AOC_SCRIPT_COPY"]


def players_path(file: str) -> str:
    """Convert the path of a file in the copy of the workspace to the path of the original."""
    return WORKSPACE + file[len(COPY) :] if file.startswith(COPY + os.sep) else file


def in_copy(value: object) -> object:
    """Return a setting with the paths of the player's files replaced by those of their copies."""
    if isinstance(value, list):
        return [in_copy(item) for item in value]
    if isinstance(value, str) and value.startswith(WORKSPACE + os.sep):
        copy = COPY + value[len(WORKSPACE) :]
        return copy if os.access(copy, os.F_OK) else value
    return value


def start(request: str) -> None:
    path, settings = json.loads(request)
    folder, name = os.path.split(path)
    sys.path.insert(0, folder)
    probe = __import__(os.path.splitext(name)[0])
    sys.path.remove(folder)
    settings = {key: in_copy(value) for key, value in settings.items()}
    probe.start({**settings, "players_path": players_path})
