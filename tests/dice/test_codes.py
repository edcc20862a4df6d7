import pytest
from hypothesis import given
from hypothesis import strategies as st

from hullcode.dice.code import Dice, read_dice, read_handful
from hullcode.errors import HullcodeError


@pytest.mark.parametrize(
    ("text", "count", "flat", "sides"),
    [
        ("4D", 4, 0, 6),
        ("4d+2", 4, 2, 6),
        (" 4D + 2 ", 4, 2, 6),
        ("4\xa0D+2", 4, 2, 6),
        ("1D-1", 1, -1, 6),
        ("−1D", -1, 0, 6),
        ("2D–1D", 1, 0, 6),
        ("0D+1", 0, 1, 6),
        ("+2", 0, 2, 6),
        ("2d6+1", 2, 1, 6),
        ("d10", 1, 0, 10),
        ("D66", 1, 0, 66),
        ("d%", 1, 0, 100),
        ("1d3-2", 1, -2, 3),
    ],
)
def test_codes_as_people_type_them(text, count, flat, sides):
    dice = read_dice(text)
    assert (dice.count, dice.flat, dice.sides) == (count, flat, sides)


@pytest.mark.parametrize("text", ["", "four", "4D+", "4D 2", "4DD", "d0", "1.5D", "4D*2", "201D", "d10001", "٤D"])
def test_what_is_no_code_is_refused(text):
    with pytest.raises(HullcodeError):
        read_dice(text)


def test_three_pips_make_a_die_but_adding_never_carries():
    assert str(Dice.from_pips(14)) == "4D+2"
    assert read_dice("4D+2").pips == 14
    assert str(read_dice("4D+2") + read_dice("+1")) == "4D+3"


def test_dice_of_two_sizes_are_a_handful_but_not_a_code():
    assert read_handful("d8+d6+1") == (Dice(1, 0, 8), Dice(1, 1, 6))
    with pytest.raises(HullcodeError, match="different dice"):
        read_dice("d8+d6")


@given(st.integers(-200, 200), st.integers(-99, 99), st.sampled_from([2, 6, 10, 66, 100]))
def test_a_code_reads_back_as_it_is_shown(count, flat, sides):
    assert read_dice(str(Dice(count, flat, sides))) == Dice(count, flat, sides)


@given(st.text("0123456789dD+-% −", max_size=16) | st.text(max_size=8))
def test_any_text_is_a_handful_or_our_own_error(text):
    try:
        handful = read_handful(text)
    except HullcodeError as error:
        assert str(error)
    else:
        assert sum(abs(dice.count) for dice in handful) <= 200
