"""Write the files that make a folder a workspace. A file that exists is only added to."""

import json
import sys
import tomllib
from collections.abc import Iterator, Sequence
from importlib.metadata import distribution
from pathlib import Path
from string import Template
from urllib.parse import urlsplit

import tomlkit

from aoc import DISTRIBUTION
from aoc.errors import AocError
from aoc.scaffold.discovery.layout import Table
from aoc.text import edit_file, read_for_edit
from aoc.workspace import read_settings

WORKFLOW = Path(".github/workflows/aoc.yml")
PACKAGE = Path("plugins/__init__.py")  # lets mypy tell the day14.py of two years apart
IGNORE_RULES = [".venv/", "__pycache__/", ".pytest_cache/", ".env", "*input*.txt", "inputs/"]
SETTINGS = """\
[tool.aoc]
bundled = false # true: also run the days that come with the framework
submit = false  # true: `aoc run` submits without --submit
"""


def init(root: Path, scripts: Sequence[Table] = ()) -> Iterator[Path]:
    """Add whatever the workspace lacks, and yield each file that changed."""
    # Work out every new text first, so that a broken file stops us before anything has changed.
    edits = {  # None: the file needs no change
        root / "pyproject.toml": _with_scripts(root / "pyproject.toml", scripts),
        root / ".gitignore": _with_ignore_rules(root / ".gitignore"),
        root / WORKFLOW: None if (root / WORKFLOW).exists() else _workflow(),
        root / PACKAGE: None if (root / PACKAGE).exists() else "",
    }
    for path, text in edits.items():
        if text is not None:
            edit_file(path, text)
            yield path


def _with_scripts(path: Path, scripts: Sequence[Table]) -> str | None:
    """Return pyproject.toml with our settings and the tables of scripts that it lacks."""
    text = _with_settings(path)
    old = (read_settings(path) or {}).get("scripts", []) if path.exists() else []
    declared = [table.get("path") for table in old if isinstance(table, dict)]
    new = [table._asdict() for table in scripts if table.path not in declared]
    if not new:
        return text
    tables = [{key: value for key, value in table.items() if value} for table in new]
    blocks = [f"[[tool.aoc.scripts]]\n{tomlkit.dumps(table)}" for table in tables]
    text = _append(text or read_for_edit(path), "\n".join(blocks))
    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        raise AocError(
            f"{path}: an inline table cannot take scripts; write it as [tool.aoc]"
        ) from None
    return text


def _with_settings(path: Path) -> str | None:
    old = read_for_edit(path)
    settings = read_settings(path) if old else None
    if settings and "bundled" in settings:
        return None
    document = tomlkit.parse(old)
    if settings is not None:
        document["tool"]["aoc"]["bundled"] = False
    elif isinstance(document.get("tool"), tomlkit.items.InlineTable):
        document["tool"]["aoc"] = {"bundled": False}
    else:
        return _append(old, SETTINGS)
    return tomlkit.dumps(document)


def _with_ignore_rules(path: Path) -> str | None:
    old = read_for_edit(path)
    missing = [rule for rule in IGNORE_RULES if rule not in old.split()]
    heading = "# Advent of Code: the site asks that inputs stay out of public repositories."
    return _append(old, "\n".join([heading, *missing, ""])) if missing else None


def _append(old: str, block: str) -> str:
    return old.removesuffix("\n") + "\n\n" + block if old else block


def _workflow() -> str:
    template = Template(Path(__file__).with_name("workflow.yml.txt").read_text(encoding="utf-8"))
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    return template.safe_substitute(source=json.dumps(public_source() or ""), python=python)


def public_source() -> str | None:
    """Return the URL that this package was installed from, without credentials; None for a path."""
    record = json.loads(distribution(DISTRIBUTION).read_text("direct_url.json") or "{}")
    url = urlsplit(record.get("url", ""))
    if url.scheme not in ("http", "https"):
        return None
    source = url._replace(netloc=url.netloc.rpartition("@")[2], query="").geturl()
    if vcs := record.get("vcs_info"):
        source = f"{vcs['vcs']}+{source}@{vcs['commit_id']}"
    if folder := record.get("subdirectory"):
        source += f"#subdirectory={folder}"
    return str(source)
