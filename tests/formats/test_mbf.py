import pytest
from hypothesis import given

from surefoot import FormatError
from surefoot.formats.mbf import read_hex, read_mbf, write_hex, write_mbf
from tests.formats.examples import drawn, layouts, scattered


def test_width_comes_before_height_and_column_before_row():
    assert write_hex(drawn("....", "...*", "*...")) == "04 03 00 02 03 01 00 02\n"


@pytest.mark.parametrize("text", ["0b0100010A00", " 0B 01\r\n00 01\n\n0a\t00 "])
def test_hexadecimal_is_read_in_either_case_with_any_spacing(text):
    assert read_hex(text).mines == [10]


@given(layouts())
def test_a_layout_round_trips(layout):
    for again in (read_mbf(write_mbf(layout)), read_hex(write_hex(layout))):
        assert (again.grid.columns, again.numbers) == (layout.grid.columns, layout.numbers)


def test_the_largest_board_round_trips():
    layout = scattered(255, 255, 60_000)
    assert read_hex(write_hex(layout)).mines == layout.mines


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("03 02", "Line 1: The board ends before"),
        ("00 02 00 00", "Line 1: A board has 1 to 255 columns, not 0"),
        ("03 02 00 02\n00 00", "Line 2: With a mine count of 2, a board takes 8 bytes, not 6"),
        ("03 02 00 01\n03 00", "Line 2: The mine at row 1, column 4 is off a 2×3 board"),
        ("03 02 00 02\n01 01\n01 01", "Line 3: The mine at row 2, column 2 is listed twice"),
        ("03 02 00 01\n0g 00", 'Line 2: "g" is not a hexadecimal digit'),
        ("03 02 00 01\n01 0", "Line 2: A digit is missing"),
    ],
)
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(FormatError, match=message):
        read_hex(text)


def test_a_fault_in_a_binary_board_is_named_with_its_byte():
    with pytest.raises(FormatError, match="Byte 5: The mine at row 3, column 1 is off"):
        read_mbf(bytes([3, 2, 0, 1, 0, 2]))
