"""The days of 2025 on inputs that keep the rules, but are unlike the real ones."""

from solving import solve


def test_a_rectangle_that_no_edge_crosses_can_still_be_outside_the_loop():
    assert solve(2025, 9, "0,0\n9,0\n9,8\n7,8\n7,2\n2,2\n2,7\n0,7") == ["90", "27"]


def test_a_slit_between_two_edges_holds_no_tile():
    assert solve(2025, 9, "1,1\n8,1\n8,6\n5,6\n5,3\n4,3\n4,6\n1,6") == ["48", "48"]


def test_regions_that_counting_does_not_settle_are_packed():
    shapes = "0:\n###\n#..\n#..\n\n1:\n###\n#.#\n#.#\n\n"
    regions = "6x3: 1 1\n3x3: 1 1\n4x4: 2 0\n4x3: 2 0\n5x3: 0 2\n4x4: 0 2\n9x2: 1 0"
    assert solve(2025, 12, shapes + regions, parts=[1]) == ["4"]
