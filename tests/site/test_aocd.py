"""The cache is aocd's: we read what it writes, and it reads what we write."""

from standin import reply

SUBMIT = "run 2020 1 --submit --part 1"


def aocd_submit(player, *values):
    calls = (f"aocd.submit({v}, part='a', year=2020, day=1, reopen=False)" for v in values)
    return player.aocd("; ".join(calls))


def test_we_read_what_aocd_writes(player, site):
    player.env["AOCD_CONFIG_DIR"] = str(player.config)
    player.env["AOCD_DIR"] = str(player.folder.parent / "data")
    player.aocd("aocd.get_data(year=2020, day=1)")
    aocd_submit(player, 100)
    site.requests.clear()
    player.solve("150")
    player.run(SUBMIT).refused("100 already was")
    assert site.requests == []
    player.solve()
    player.run(f"{SUBMIT} --no-wait").refused("the site wants")
    player.wait(61)
    aocd_submit(player, 12)
    site.requests.clear()
    assert player.run("run 2020 1 --json").ok().column("status") == ["right", "unchecked"]
    assert site.requests == []


def test_aocd_reads_what_we_write(player, site):
    player.solve("100")
    player.run(SUBMIT)
    aocd_submit(player, 150).ok("'100' was too high")
    player.solve()
    player.run("run 2020 1 --submit").ok()
    site.requests.clear()
    code = "p = aocd.models.Puzzle(2020, 1); print([p.input_data, *p.answers, p.title])"
    assert player.aocd(code).out == "['3\\n4\\n5', '12', '60', 'Sums and Products']\n"
    assert site.requests == []


def test_an_unknown_reply_blocks_the_value_for_neither(player, site):
    player.solve()
    site.fail("/answer", reply("Back soon."), times=2)
    player.run(SUBMIT).refused("unknown")
    aocd_submit(player, 12)  # which logs the reply, and would never send 12 again
    player.run(SUBMIT).ok()
    assert site.posts == [(1, "12")] * 3


def test_the_default_folder_is_aocds(guest, site):
    del guest.env["AOCD_DIR"]
    guest.run("login", next(iter(site.users)).encode()).ok()
    guest.aocd("aocd.get_data(year=2020, day=1)")
    site.requests.clear()
    assert guest.run("fetch 2020 1").out == "3\n4\n5\n"
    assert site.requests == []
