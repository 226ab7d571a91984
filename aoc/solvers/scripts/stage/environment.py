"""Build a script's environment, which has no token, an unreachable proxy and a new home folder."""

import os
import re
from pathlib import Path

from aoc.solvers.scripts.stage.folder import Stage
from aoc.solvers.scripts.stage.rewriting import through_no_link
from aoc.solvers.scripts.stage.selection import is_in_tool_folder

SECRET = re.compile(r"(?i)session|token|cookie|^aocd_")
PROXIES = ["http_proxy", "https_proxy", "all_proxy"]
NOWHERE = "http://127.0.0.1:1"
# Tools that are installed in the real home folder find themselves by these variables.
TOOL_HOMES = {
    "ASDF_DATA_DIR": ".asdf",
    "CABAL_DIR": ".cabal",
    "CARGO_HOME": ".cargo",
    "GOPATH": "go",
    "GRADLE_USER_HOME": ".gradle",
    "JULIA_DEPOT_PATH": ".julia",
    "MISE_DATA_DIR": ".local/share/mise",
    "MIX_HOME": ".mix",
    "NUGET_PACKAGES": ".nuget/packages",
    "PYENV_ROOT": ".pyenv",
    "RBENV_ROOT": ".rbenv",
    "RUSTUP_HOME": ".rustup",
    "STACK_ROOT": ".stack",
    "VOLTA_HOME": ".volta",
}
TOOL_CACHES = {"XDG_CACHE_HOME": ".cache", "XDG_DATA_HOME": ".local/share"}


def without_token() -> dict[str, str]:
    """Return our environment without secrets. A compiler gets this, so it can still download."""
    token = os.environ.get("AOC_SESSION")
    return {
        name: value
        for name, value in os.environ.items()
        if value != token and not SECRET.search(name)
    }


def script_environment(stage: Stage) -> dict[str, str]:
    """Return the environment for a run.

    Only a script with a `command` keeps the player's cache folders, as the command may compile.
    """
    home, script = Path.home(), stage.script
    tools = TOOL_HOMES | TOOL_CACHES if script.command else TOOL_HOMES
    left_out = {"no_proxy", *PROXIES, *([] if script.command else map(str.lower, TOOL_CACHES))}
    proxies = [name.upper() for name in PROXIES] + PROXIES
    own = {name: value for name, value in without_token().items() if name.lower() not in left_out}
    return {
        **{name: str(home / path) for name, path in tools.items() if os.path.isdir(home / path)},
        **{name: _in_copy(stage, name, value) for name, value in own.items()},
        **dict.fromkeys(proxies, NOWHERE),
        **dict.fromkeys(["HOME", "USERPROFILE"], str(stage.home)),
        "XDG_CONFIG_HOME": str(stage.home / ".config"),
        "PWD": str(stage.working_folder),
        "AOC_YEAR": str(script.year),
        "AOC_DAY": str(script.day),
        "AOC_SCRIPT_SCRATCH": str(stage.folder),
        "AOC_SCRIPT_WORKSPACE": str(script.root),
        "AOC_SCRIPT_COPY": str(stage.root),
    }


def _in_copy(stage: Stage, name: str, value: str) -> str:
    """Return a variable's value, changed to the copy if it is a path in the workspace.

    A path to a tool that was not copied stays, as in VIRTUAL_ENV or GEM_HOME.
    """
    root = stage.script.root
    if name == "PATH" or not os.path.isabs(value):
        return value
    path = through_no_link(value, root)
    if not Path(path).is_relative_to(root):
        return value
    copy = str(stage.root) + path[len(str(root)) :]
    names_tool = name.endswith(("PATH", "HOME")) and os.path.isdir(path)
    is_tool = names_tool or is_in_tool_folder(Path(path), root)
    return value if is_tool and not os.path.exists(copy) else copy
