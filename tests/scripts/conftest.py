import os
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def aoc_cache(tmp_path_factory, monkeypatch):
    """Give each test an empty cache for built programs and for the learnt places of answers."""
    usual = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    monkeypatch.setenv("GOCACHE", os.environ.get("GOCACHE") or str(usual / "go-build"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder := tmp_path_factory.mktemp("cache")))
    return folder
