"""Run JavaScript with Node, which loads packages from the real workspace's `node_modules`."""

import json
import os
import re
from pathlib import Path

from aoc.solvers.scripts.languages._base import Function, Language
from aoc.solvers.scripts.languages._calls import argument_by_name, call_request
from aoc.solvers.scripts.script import INJECTED
from aoc.solvers.scripts.stage.folder import Stage

# Each pattern matches a definition up to its parameters, and captures the function's name.
DEFINITIONS = [
    r"(?:export )?(?:async )?function (\w+) ?",
    r"(?:(?:export )?(?:const|let|var) |(?:module\.)?exports\.)(\w+) = (?:async )?(?:function ?)?",
    r"(?:export )?(default|module\.exports) (?:= )?(?:async )?(?:function ?\w*)?",
]
PARAMETERS = r"(?:\(([^)]*)\) ?(?:=>|\{)|(\w+) =>)"
# This matches a function that is made elsewhere, as in `export const parse = toNumbers`.
EXPORTED_VALUE = r"(?m)^(?:export const |(?:module\.)?exports\.)(\w+) = [A-Za-z_][\w.]*(?:\(|;?$)"
STATEMENT_THAT_RUNS = r"(?m)^(?:await |\(|(?!export\b|if\b)[\w.]+\()|require\.main"
USES = {
    "text": r"\b{0}\s*\.(split|trim|match|replace)",
    "path": r"(readFile|ReadStream)\w*\({0}\b",
    "lines": r"\b{0}\s*\.\w+\(\(?(\w+, )?(Number|line|row)\b|(line|row) of {0}\b",
    "list": r"\b{0}\s*\.(map|forEach|filter|reduce|join)\(",
}


class JavaScript(Language):
    extensions = (".js", ".mjs", ".cjs")
    can_call = True
    logs_opened_files = True
    program_pattern = r"console\.|stdout|\blog\b|(?m:^[\w.]+\()"

    def command(self, stage: Stage, program: Path) -> list[str]:
        return ["node", "--require", str(INJECTED / "preload.cjs"), str(program)]

    def environment(self, stage: Stage) -> dict[str, str]:
        request = call_request(stage)
        folders = (folder / "node_modules" for folder in stage.script.path.parents)
        if not (packages := list(filter(os.path.isdir, folders))):
            return request
        programs = [str(folder / ".bin") for folder in packages]
        return {
            **request,
            "NODE_PATH": os.pathsep.join(map(str, packages)),
            "PATH": os.pathsep.join([*programs, os.environ.get("PATH", "")]),
        }

    def uncalled_functions(self, source: str) -> list[Function]:
        if re.search(STATEMENT_THAT_RUNS, source):
            return []
        arguments: dict[str, str | None] = dict.fromkeys(re.findall(EXPORTED_VALUE, source))
        for start in DEFINITIONS:
            for match in re.finditer(f"(?m)^{start}{PARAMETERS}", source):
                name = match[1].replace("module.exports", "default")
                parameters = (match[2] or match[3] or "").split(",")
                required = [each.strip() for each in parameters if each and "=" not in each]
                if len(required) <= 1:
                    arguments[name] = _argument(required, source)
        return [
            Function(name, argument)
            for name, argument in arguments.items()
            if not re.search(rf"(?<!function )(?<![\w.]){name}\(", source)
        ]

    def prepare_call(self, stage: Stage) -> Path:
        """Add the call to the end of the script, where all its functions are in scope."""
        caller = json.dumps((INJECTED / "call.mjs").as_uri())
        with stage.path.open("a", encoding="utf-8") as file:
            file.write(f"\n;import({caller}).then((m) => m.call((aocName) => eval(aocName)));\n")
        return stage.path


def _argument(parameters: list[str], source: str) -> str | None:
    if not parameters:
        return "none"
    name = re.escape(parameters[0])
    uses = (kind for kind, pattern in USES.items() if re.search(pattern.format(name), source))
    by_use, by_name = next(uses, None), argument_by_name(parameters[0])
    return "lines" if (by_use, by_name) == ("list", "lines") else by_use or by_name


LANGUAGE = JavaScript()
