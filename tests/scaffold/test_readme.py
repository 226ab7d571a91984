"""`aoc readme`."""

import pytest
from player import WINDOWS
from standin import Puzzle, play_here

from aoc.errors import AocError
from aoc.scaffold.readme import END, START, update
from aoc.site import timings
from aoc.site.account import require_account


def test_the_table_comes_from_the_cache_alone(player, site, monkeypatch):
    play_here(player, monkeypatch)
    site.puzzles[2020, 1] = Puzzle(answers=("4711", "4712"), title="A | <b> [x]", stars=2)
    site.puzzles[2020, 2] = Puzzle(stars=1)
    require_account().fetch_page(2020, 1)
    require_account().fetch_times(2020)
    for name in "y2020/day01.py", "y2020/day01_quick.py", "y2021/day03.py":
        player.solve(at=name)
    timings.save(player.folder, 2020, 1, "default", {1: 9, 2: 1.5})
    timings.save(player.folder, 2020, 1, "default", {1: 0.0021})
    timings.save(player.folder / "elsewhere", 2020, 1, "quick", {1: 7})
    site.requests.clear()
    path = player.write("docs/about.md", "# Mine\n")
    player.run("readme docs/about.md").ok("wrote", "3 days, 3 stars")
    text = path.read_text("utf-8").replace("https://adventofcode.com", "SITE")
    assert [line for line in text.splitlines() if "20" in line] == [
        "### 2021",
        "| 3 | [Day 3](SITE/2021/day/3) |  | [day03.py](../plugins/y2021/day03.py) |  |  |",
        "### 2020: 3 of 50 stars",
        r"| 1 | [A \| \<b\> \[x\]](SITE/2020/day/1) | ⭐⭐ | [day01.py](../plugins/y2020/day01.py) "
        "| 2.1 ms | 1.50 s |",
        "|  |  |  | [day01_quick.py](../plugins/y2020/day01_quick.py) |  |  |",
        "| 2 | [Day 2](SITE/2020/day/2) | ⭐ |  |  |  |",
    ]
    assert "471" not in text
    assert site.requests == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", "<\n\nT\n\n>\n"),
        ("a", "a\n\n<\n\nT\n\n>\n"),
        ("\ufeffa \r\n", "\ufeffa \r\n\r\n<\r\n\r\nT\r\n\r\n>\r\n"),
        ("\ufeff<\r\nold\r\n>", "\ufeff<\r\n\r\nT\r\n\r\n>"),
        ("a\r\nb\n< \n>\nc\rd\n\n\n", "a\r\nb\n< \n\nT\n\n>\nc\rd\n\n\n"),
        ("`<`\n```md\n<\n>\n```\n", "`<`\n```md\n<\n>\n```\n\n<\n\nT\n\n>\n"),
        *(
            (quoted, quoted + "\n<\n\nT\n\n>\n")
            for quoted in [
                "Like this:\n\n    <\n    mine\n    >\n",
                "```\n```md\n<\nmine\n>\n```\n",
                "- ```\n  <\n  mine\n  >\n  ```\n",
                "~~~ `md`\n<\nmine\n>\n~~~\n",
            ]
        ),
    ],
)
def test_the_rest_stays_byte_for_byte(tmp_path, old, new):
    markers = str.maketrans({"<": START, ">": END})
    path, link = tmp_path / "README.md", tmp_path / "link.md"
    path.write_bytes(old.translate(markers).encode())
    path.chmod(0o664)
    mode = path.stat().st_mode
    if WINDOWS:  # an ordinary user may not make symbolic links
        link = path
    else:
        link.symlink_to(path)
    assert [update(link, ["T"]), update(link, ["T"])] == [True, False]
    assert path.read_bytes() == new.translate(markers).encode()
    assert path.stat().st_mode == mode


@pytest.mark.parametrize(
    "content",
    [
        f"{START}\nmine".encode(),
        f"{END}\n{START}".encode(),
        f"{START}\n{END}\n".encode() * 2,
        f"```\n{START}\nmine\n{END}\n".encode(),
        b"\xff",
    ],
)
def test_a_file_that_is_in_doubt_is_left_alone(tmp_path, content):
    path = tmp_path / "README.md"
    path.write_bytes(content)
    with pytest.raises(AocError, match=r"README\.md"):
        update(path, ["T"])
    assert path.read_bytes() == content


def test_markers_in_html_code_are_only_quoted(tmp_path):
    path, quoted = tmp_path / "README.md", f"<pre>\n{START}\nmine\n{END}\n</pre>\n"
    path.write_text(quoted)
    assert update(path, ["T"])
    assert path.read_text().startswith(quoted)


@pytest.mark.parametrize("name", ["plugins/y2020/day01.py", "2021"])
def test_only_a_markdown_file_gets_a_table(guest, name):
    plugin = guest.solve()
    source = plugin.read_text()
    guest.run(f"readme {name}").refused(name, "not a Markdown file")
    assert plugin.read_text() == source
    assert [path.name for path in guest.folder.iterdir()] == ["plugins"]


def test_source_code_that_quotes_the_markers_is_left_alone(guest):
    source = 'TEXT = """\n<!-- aoc:start -->\nmine\n<!-- aoc:end -->\n"""\n'
    guest.write("make_readme.py", source)
    guest.run("readme make_readme.py").refused("not a Markdown file")
    assert guest.read("make_readme.py") == source


def test_no_second_readme_is_made(guest):
    guest.solve()
    guest.write("README.rst", "Mine\n")
    guest.run("readme").refused("README.rst", "not a Markdown file")
    guest.write("readme.md", "Mine\n")
    guest.run("readme").ok("readme.md")
    assert "day01.py" in guest.read("readme.md")
    assert {path.name for path in guest.folder.iterdir()} == {"plugins", "README.rst", "readme.md"}


def test_a_path_means_its_own_workspace(guest, tmp_path):
    guest.solve()
    guest.run(["readme", str(guest.folder / "README.md")], cwd=tmp_path).ok("1 day")
    assert "(plugins/y2020/day01.py)" in guest.read("README.md")
