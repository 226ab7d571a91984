"""Which values are answers."""

from decimal import Decimal
from fractions import Fraction

import pytest

from aoc.answers import Answer, to_answer


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (7 + 0j, "7"),
        (Decimal(10**30), str(10**30)),
        (Decimal("7.00"), "7"),
        (Fraction(14, 2), "7"),
        *((text, text) for text in ["12e34567", "-3", "6,1", "2=-1=0", "infant", "DDRRUL"]),
    ],
)
def test_an_answer(value, text):
    assert to_answer(value) == Answer(text)


@pytest.mark.parametrize(
    ("value", "reason"),
    [
        (str(n for n in []), "Python object"),
        (str([1, 2]), "Python object"),
        ("np.int64(7)", "Python object"),
        *((text, "float") for text in ["inf", "nan", "42.0", "1e+20", "-1.5e-07"]),
        ("7" * 100_000, "100,000 characters"),
        (7 + 1j, "not a whole number"),
        (complex(2**53), "exact"),
        (Decimal(10**30) * 3, "exact"),
        (Decimal("NaN"), "not a whole number"),
        ([10**5000], "list"),
        ([[10**5000]] * 6, "list"),
        (Fraction(10**5000, 3), "not a whole number"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_no_answer(value, reason):
    assert reason in to_answer(value).flaw


@pytest.mark.parametrize(
    ("library", "whole", "other"),
    [
        ("numpy", lambda np: np.array(42.0), lambda np: np.array(True)),
        ("numpy", lambda np: np.complex64(42), lambda np: np.float32(2**25)),
        ("numpy", lambda np: np.str_("42"), lambda np: np.zeros((6, 6))),
        ("sympy", lambda sympy: sympy.Float(42), lambda sympy: sympy.Float(1e30)),
        ("sympy", lambda sympy: sympy.Integer(42), lambda sympy: sympy.Rational(1, 2)),
        ("z3", lambda z3: z3.IntVal(42), lambda z3: z3.Int("x")),
        ("z3", lambda z3: z3.RealVal(42), lambda z3: z3.RealVal("1/2")),
    ],
)
def test_the_numbers_of_other_libraries(library, whole, other):
    module = pytest.importorskip(library)
    assert to_answer(whole(module)) == Answer("42")
    assert to_answer(other(module)).flaw
