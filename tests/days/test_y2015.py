"""Cases of 2015 that the rules allow but no real input holds, so they make no fair examples."""

from solving import examples, solve


def test_a_run_of_ten_takes_two_digits_to_count_on_day_10():
    assert solve(2015, 10, "7777777777", {"iterations": 1}, parts=[1]) == ["3"]


def test_a_short_cut_beats_the_small_steps_on_day_19():
    assert solve(2015, 19, examples(2015, 19)[0].text, parts=[2]) == ["2"]


def test_a_first_group_must_leave_a_rest_that_can_be_shared_on_day_24():
    assert solve(2015, 24, "1\n3\n4\n6\n8\n12\n22\n23\n29", parts=[1]) == ["276"]
