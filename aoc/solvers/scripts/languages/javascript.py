"""JavaScript, run by Node. Packages are loaded from the workspace's own `node_modules`."""

import os
from pathlib import Path

from aoc.solvers.scripts.languages.base import Language
from aoc.solvers.scripts.script import INJECTED
from aoc.solvers.scripts.stage.folder import Stage


class JavaScript(Language):
    extensions = (".js", ".mjs", ".cjs")
    logs_opened_files = True
    program_pattern = r"console\.|stdout|\blog\b|(?m:^[\w.]+\()"

    def command(self, stage: Stage, program: Path) -> list[str]:
        return ["node", "--require", str(INJECTED / "preload.cjs"), str(program)]

    def environment(self, stage: Stage) -> dict[str, str]:
        folders = (folder / "node_modules" for folder in stage.script.path.parents)
        if not (packages := list(filter(os.path.isdir, folders))):
            return {}
        programs = [str(folder / ".bin") for folder in packages]
        return {
            "NODE_PATH": os.pathsep.join(map(str, packages)),
            "PATH": os.pathsep.join([*programs, os.environ.get("PATH", "")]),
        }


LANGUAGE = JavaScript()
