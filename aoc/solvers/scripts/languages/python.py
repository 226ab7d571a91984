"""Run Python scripts. PYTHONPATH names our `injected` folder, so any interpreter loads it."""

import os
import site
import sys
from pathlib import Path
from types import MappingProxyType

from aoc.solvers.scripts.languages._base import Function, Language
from aoc.solvers.scripts.languages._calls import call_request
from aoc.solvers.scripts.script import INJECTED
from aoc.solvers.scripts.stage.folder import Stage

OWN_INTERPRETERS = ".venv/bin/python", ".venv/Scripts/python.exe"


class Python(Language):
    extensions = (".py",)
    is_preferred = True
    can_call = True
    loads_probes = True
    logs_opened_files = True
    variables_to_skip_asserts = MappingProxyType({"PYTHONOPTIMIZE": "1"})
    program_pattern = r"print|stdout|submit|answer_[ab]|__main__|log|(?m:^[\w.]+\()"
    argument_pattern = r"\bargv ?(\[|\.)|argparse|fileinput"

    def command(self, stage: Stage, program: Path) -> list[str]:
        own = (stage.script.root / name for name in OWN_INTERPRETERS)
        python = str(next(filter(os.path.exists, own), sys.executable))
        if program != stage.path:
            return [python, str(program)]
        if module := _module_name(stage):
            return [python, "-m", module]
        return [python, "--", os.path.relpath(program, stage.working_folder)]

    def environment(self, stage: Stage) -> dict[str, str]:
        path = filter(None, [str(INJECTED), os.environ.get("PYTHONPATH")])
        folders = (str(stage.copy_of(folder)) for folder in stage.script.folders)
        return {
            **call_request(stage, module=_module_name(stage)),
            "AOC_SCRIPT_FOLDERS": "\n".join(folders),
            "AOC_SCRIPT_PROBE": stage.script.probe or "",
            "PYTHONPATH": os.pathsep.join(path),
            "PYTHONUSERBASE": site.getuserbase(),
            "PYTHONDONTWRITEBYTECODE": "",  # or each run would compile `injected` again
            "PYTHONBREAKPOINT": "0",
            "PYTHONUTF8": "1",
            "MPLBACKEND": "Agg",  # so that a plot opens no window to wait for
        }

    def uncalled_functions(self, source: str) -> list[Function]:
        from aoc.solvers.scripts.languages._python_functions import uncalled_functions

        return uncalled_functions(source)

    def prepare_call(self, stage: Stage) -> Path:
        return INJECTED / "_aoc_call.py"


def _module_name(stage: Stage) -> str | None:
    """Return the script's module name if it has relative imports, and so needs `python -m`."""
    script = stage.script
    if "\nfrom ." in "\n" + stage.selection.sources[script.path]:
        return script.name.removesuffix(".py").replace("/", ".")
    return None


LANGUAGE = Python()
