"""Scripts in other languages, each where its compiler is installed."""

import os
import shutil
from pathlib import Path

import pytest
from repository import ANSWERS, OWN_INPUT, answers, solve

from aoc.solvers.scripts.stage import Stage


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


@pytest.fixture
def root(tmp_path, monkeypatch):
    usual = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    monkeypatch.setenv("GOCACHE", os.environ.get("GOCACHE") or str(usual / "go-build"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "my 'old' \"repo\" $(x)"


JS = """
const numbers = text.trim().split(/\\s+/).map(Number);
console.log(numbers.reduce((a, b) => a + b));
console.log(numbers.reduce((a, b) => a * b));
"""


@needs("node")
@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("index.cjs", "const text = require('fs').readFileSync(process.argv[2], 'utf8')"),
        ("index.js", "const text = require('../../lib/read')('07')"),
        (
            "index.js",
            "const text = require('fs').readFileSync('input', 'utf8').split('\\r\\n')"
            ".map(Number).filter(Boolean).join(' ')",
        ),
        (
            "index.js",
            "const text = require('fs').readFileSync(0, 'utf8').split('\\n')"
            ".map((line) => parseInt(line)).join(' ')",
        ),
        (
            "index.js",
            "const fs = require('fs'), text = fs.readFileSync(0, 'utf8');"
            "fs.writeFileSync('../../lib/' + 'out', text)",
        ),
        (
            "index.mjs",
            "import { readFile } from 'node:fs/promises';"
            "const text = await readFile(new URL('input.txt', import.meta.url), 'utf8')",
        ),
        (
            "index.js",
            "import { readFileSync } from 'fs'; const text = readFileSync('day' + 7, 'utf8')",
        ),
    ],
)
def test_javascript(root, name, start):
    files = {
        f"2020/07/{name}": f"{start};{JS}",
        "2020/07/input.txt": OWN_INPUT,
        "inputs/07.txt": OWN_INPUT,
        "package.json": '{"type": "module"}' if start.startswith("import") else "{}",
        "lib/read.js": "module.exports = (day) =>"
        "require('fs').readFileSync(`${__dirname}/../inputs/${day}.txt`, 'utf8')",
    }
    assert answers(solve(root, files)) == ANSWERS


C = """
#include <stdio.h>
%s
int main(int argc, char **argv) {
    FILE *file = %s;
    int n, sum = 0, product = 1;
    while (fscanf(file, "%%d", &n) == 1) sum += n, product *= n;
    printf("%%d\\n%%d\\n", sum, product);
}
"""
OPENS_INPUT = C % ("", 'fopen("input.txt", "r")')


@needs("cc")
@pytest.mark.parametrize(
    "file",
    [
        'fopen(argv[1], "r")',
        'fopen("../inputs/day07.txt", "r")',
        'fopen("/home/me/aoc/day07.txt", "r")',
    ],
)
def test_c(root, file):
    files = {"2020/day07.c": C % ("", file), "inputs/day07.txt": OWN_INPUT}
    assert answers(solve(root, files)) == ANSWERS


@needs("c++")
def test_cpp_with_a_library_that_changes(root):
    files = {
        "2020/day07/main.cpp": C % ('#include "../../lib/files.h"', "load()"),
        "lib/files.h": "FILE *load();",
        "lib/files.cpp": '#include <cstdio>\nFILE *load() { return fopen("input.txt", "r"); }',
    }
    assert answers(solve(root, files)) == ANSWERS
    failure, _ = answers(solve(root, {"lib/files.h": "oops"}))
    assert "main.cpp does not build" in failure
    assert "files.h:1" in failure


@needs("cc")
def test_a_build_is_cached_by_content(root):
    def programs(source):
        assert answers(solve(root, {"2020/day07.c": source})) == ANSWERS
        return {path: path.stat().st_mtime_ns for path in root.parent.glob("cache/**/program")}

    first = programs(C % ("", "stdin"))
    assert programs(C % ("", "stdin")) == first
    assert len(programs(OPENS_INPUT)) == len(first) + 1


@needs("cc")
def test_a_crash_is_named(root):
    failure, _ = answers(solve(root, {"2020/day07.c": C % ("", "0")}))
    assert failure == "2020/day07.c failed (Segmentation fault)"


def test_a_missing_compiler_is_named(root, monkeypatch):
    monkeypatch.setenv("PATH", "")
    failure, _ = answers(solve(root, {"2020/day07.c": OPENS_INPUT}))
    assert "needs cc, which was not found" in failure


@needs("cc")
def test_without_access_times_an_empty_input_tells_whether_it_reads(root, monkeypatch):
    monkeypatch.setattr(Stage, "was_read", lambda self: False)
    monkeypatch.setattr(Stage, "can_tell_reads", lambda self: False)
    assert answers(solve(root, {"2020/day07.c": OPENS_INPUT})) == ANSWERS
    files = {"2020/day07.c": C % ("", 'fopen("a.json", "r")'), "2020/a.json": "3 4 5"}
    assert "did not read" in answers(solve(root, files, known=ANSWERS))[0]


RUST = """
fn main() {
    let numbers: Vec<i64> = %s.lines().map(|line| line.parse().unwrap()).collect();
    println!("{}\\n{}", numbers.iter().sum::<i64>(), numbers.iter().product::<i64>());
}
"""


@needs("rustc")
def test_rust_with_an_embedded_input(root):
    files = {"2020/day07.rs": RUST % 'include_str!("input.txt")', "2020/input.txt": OWN_INPUT}
    assert answers(solve(root, files)) == ANSWERS


@needs("cargo")
def test_rust_in_a_cargo_package(root):
    files = {
        "2020/Cargo.toml": '[package]\nname = "advent"\nversion = "0.1.0"\nedition = "2021"',
        "2020/src/bin/07.rs": RUST % "advent::read(7)",
        "2020/src/lib.rs": "pub fn read(day: u8) -> String {"
        'std::fs::read_to_string(format!("puzzles/{day:02}.txt")).unwrap() }',
    }
    assert answers(solve(root, files)) == ANSWERS


@needs("go")
def test_go_with_a_second_file(root):
    files = {
        "go.mod": "module advent\ngo 1.18",
        "2020/07/main.go": """package main
            func main() {
                sum, product := 0, 1
                for i, c := range load() { if i%2 == 0 { sum += int(c-48); product *= int(c-48) } }
                println(sum); println(product)
            }""",
        "2020/07/load.go": """package main
            import "syscall" // much less to compile than os
            func load() []byte {
                text := make([]byte, 99)
                file, _ := syscall.Open("input.txt", 0, 0)
                size, _ := syscall.Read(file, text)
                return text[:size]
            }""",
    }
    assert answers(solve(root, files)) == ANSWERS


@pytest.mark.parametrize(
    ("table", "source"),
    [
        ({"command": "sh {path}"}, "read X < input.txt; echo $((X + 9)); echo $((X * 20))"),
        ({"command": "sh {path} {input} {part}"}, 'read X < "$1"; echo $((X * (16 * $2 - 12)))'),
        ({"build": "cp {path} {out}", "command": "sh {out}"}, "read X; echo $((X + 9)); echo 60"),
    ],
)
def test_any_language_with_a_command(root, table, source):
    table = {"path": "day{day}.sh", "year": 2020, **table}
    assert answers(solve(root, {"day07.sh": source}, table)) == ANSWERS
