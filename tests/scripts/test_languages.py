"""Test scripts in other languages. A test is skipped if its compiler is not installed."""

import os
import re

import pytest
from repository import ANSWERS, OWN_INPUT, answers, needs, solve

from aoc.solvers.scripts.stage.folder import Stage


@pytest.fixture
def root(tmp_path):
    return tmp_path / ("my 'old' repo $(x)" if os.name == "nt" else "my 'old' \"repo\" $(x)")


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
        'fopen("measurements", "r")',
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
def test_a_build_is_cached_by_content(root, aoc_cache):
    def programs(source):
        assert answers(solve(root, {"2020/day07.c": source})) == ANSWERS
        return {path: path.stat().st_mtime_ns for path in aoc_cache.glob("**/program*")}

    first = programs(C % ("", "stdin"))
    assert programs(C % ("", "stdin")) == first
    assert len(programs(OPENS_INPUT)) == len(first) + 1


@needs("cc")
def test_a_crash_is_named(root):
    failure, _ = answers(solve(root, {"2020/day07.c": C % ("", "0")}))
    assert failure == "2020/day07.c failed (Segmentation fault)"


@pytest.mark.parametrize(
    ("extension", "program"),
    [("c", "cc"), ("java", "javac"), ("rb", "ruby"), ("js", "node"), ("go", "go"), ("rs", "rustc")],
)
def test_a_missing_toolchain_is_named_in_one_line(root, monkeypatch, extension, program):
    monkeypatch.setenv("PATH", "")
    failure, _ = answers(solve(root, {f"2020/day07.{extension}": "main(); puts console.log"}))
    assert f"needs {program}, which was not found" in failure
    assert "\n" not in failure


@needs("cc")
def test_old_c_builds(root):
    source = 'main() { int n, sum = 0; while (scanf("%d", &n) == 1) sum += n; printf("%d", sum); }'
    assert answers(solve(root, {"2020/day07.c": source})) == ["12", None]


@needs("cc")
def test_without_access_times_an_empty_input_tells_whether_it_reads(root, monkeypatch):
    monkeypatch.setattr(Stage, "inputs_read", lambda self, opened: [])
    monkeypatch.setattr(Stage, "records_reads", lambda self: False)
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


@needs("rustc")
def test_rust_of_the_2024_edition(root):
    chain = "fn chain(a: Option<u8>) { if let Some(b) = a && b > 1 {} }"
    source = chain + RUST % "std::io::read_to_string(std::io::stdin()).unwrap()"
    assert answers(solve(root, {"2020/day07.rs": source})) == ANSWERS


@needs("cargo")
@pytest.mark.parametrize(
    "text",
    [
        'std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/input.txt")).unwrap()',
        'include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/input.txt"))',
        'std::fs::read_to_string(std::env::var("CARGO_MANIFEST_DIR").unwrap() + "/input.txt")'
        ".unwrap()",
    ],
)
def test_rust_finds_its_input_from_the_folder_of_its_package(root, text):
    files = {
        "2020/day07/Cargo.toml": '[package]\nname = "day07"\nversion = "0.1.0"\nedition = "2021"',
        "2020/day07/src/main.rs": RUST % text,
        "2020/day07/input.txt": OWN_INPUT,
    }
    assert answers(solve(root, files)) == ANSWERS


JAVA = """
%s
import java.nio.file.*;
class Unused {}
public class %s {
    public static void main(String[] args) throws Exception {
        long sum = 0, product = 1;
        for (String line : %s.trim().split("\\n")) {
            sum += Long.parseLong(line);
            product *= Long.parseLong(line);
        }
        System.out.println(sum + "\\n" + product);
    }
}
"""


@needs("javac")
def test_java_in_a_single_file(root):
    source = JAVA % ("", "Main", 'Files.readString(Path.of("puzzles", "p" + 7 + ".txt"))')
    assert answers(solve(root, {"2020/day07.java": source})) == ANSWERS


@needs("javac")
@pytest.mark.parametrize(
    "load",
    [
        'new String(Input.class.getResourceAsStream("/day07.txt").readAllBytes())',
        'java.nio.file.Files.readString(java.nio.file.Path.of("src/main/resources/day07.txt"))',
    ],
)
def test_java_in_packages(root, load):
    files = {
        "src/main/java/me/y2020/Day07.java": JAVA
        % ("package me.y2020;", "Day07", "me.Input.get()"),
        "src/main/java/me/y2020/Day08.java": "does not build",
        "src/main/java/me/Input.java": "package me; public class Input {"
        f"public static String get() throws Exception {{ return {load}; }} }}",
        "src/main/resources/day07.txt": OWN_INPUT,
    }
    assert answers(solve(root, files)) == ANSWERS


@needs("ruby")
@pytest.mark.parametrize(
    "start",
    [
        "text = ARGF.read",
        "text = File.read(ARGV[0])",
        "text = File.read(File.join(__dir__, 'input.txt'))",
        "text = File.read('puzzles/' + 7.to_s + '.dat')",
        "require_relative '../../lib/load'; text = load_day('07')",
    ],
)
def test_ruby(root, start):
    files = {
        "2020/07/main.rb": f"{start}\nall = text.split.map(&:to_i)\nputs all.sum, all.inject(:*)",
        "2020/07/input.txt": OWN_INPUT,
        "inputs/07.txt": OWN_INPUT,
        "lib/load.rb": 'def load_day(day); File.read("#{__dir__}/../inputs/#{day}.txt"); end',
    }
    assert answers(solve(root, files)) == ANSWERS


@needs("pypy3")
def test_python_runs_in_pypy_through_a_command(root):
    source = """
        import sys, aocd, helper
        assert sys.implementation.name == "pypy"
        print(sum(helper.numbers))
        aocd.submit(60, part="b")
    """
    files = {"2020/07.py": source, "lib/helper.py": "numbers = map(int, open('puz' + 'zle'))"}
    table = {"path": "{year}/{day}.py", "command": "pypy3 {path}"}
    assert answers(solve(root, files, table)) == ANSWERS


@needs("node")
@pytest.mark.parametrize(
    ("name", "start"),
    [("07.js", "const read = require('reader')"), ("07.mjs", "import read from 'reader'")],
)
def test_javascript_finds_the_workspaces_packages(root, name, start):
    files = {
        f"2020/{name}": f"{start}; const text = read();{JS}",
        "node_modules/reader/index.js": "module.exports = () => require('fs').readFileSync(0) + ''",
    }
    assert answers(solve(root, files)) == ANSWERS


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("07.py", "import json\ndef f():\n    json.loads('')\nprint(f())"),
        ("07.py", "print(1)\n\nx = = 1"),
        pytest.param("07.js", "\nconst f = () =>\nJSON.parse('');\nf()", marks=needs("node")),
        pytest.param("07.rb", "\ndef f\nInteger('x')\nend\nputs f", marks=needs("ruby")),
        pytest.param("07.rs", "fn main() {\n\nNone::<u8>.unwrap();\n}", marks=needs("rustc")),
        pytest.param("07.go", 'package main\nfunc main() {\npanic("x")\n}', marks=needs("go")),
        pytest.param(
            "Day07.java",
            'class Day07 {\npublic static void main(String[] a) {\nLong.parseLong("x");\n} }',
            marks=needs("javac"),
        ),
    ],
)
def test_a_crash_has_the_players_own_file_and_line(root, name, source):
    failure = solve(root, {f"2020/{name}": source})[0].failure
    assert (failure.file, failure.line) == (str(root / "2020" / name), 3)
    assert not re.search(r"aoc-\d", failure.traceback)  # the scratch folder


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


@needs("sh")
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
