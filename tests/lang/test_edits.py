from thunderpig.lang.mending import edits
from thunderpig.lang.mistakes import Spot

TEXT = "on your turn:\n\tif pot is 1:  # why\n\t\tyou win\n\n\tnote: a #1 rule\n\tgo on"


def test_new_rows_take_the_indent_and_the_comment():
    new = edits.replaced(TEXT, 2, "go on\nif pot is 2:")
    assert new == TEXT.replace("if pot is 1:  # why", "go on  # why\n\tif pot is 2:")


def test_the_words_of_a_note_may_hold_a_hash():
    assert [edits.words_of(edits.row_at(TEXT, each)) for each in (2, 5)] == [
        "if pot is 1:",
        "note: a #1 rule",
    ]


def test_rows_are_inserted_in_line_with_their_neighbour():
    assert edits.inserted_before("a\n  b\n", 2, "c") == "a\n  c\n  b\n"
    assert edits.inserted_after("a\n  b", 2, "c") == "a\n  b\n  c"
    assert edits.inserted_after("a\n  b", 2, "c", "") == "a\n  b\nc"


def test_line_endings_and_a_byte_order_mark_are_kept():
    assert edits.replaced("\ufeffa\r\nb\r\n", 1, "c\nd") == "\ufeffc\r\nd\r\nb\r\n"


def test_removing_rows_keeps_their_notes_and_comments():
    assert edits.removed(TEXT, 2, 5) == "on your turn:\n\t# why\n\tnote: a #1 rule\n\tgo on"
    assert edits.removed("a\nb\nc\n", 2) == "a\nc\n"


def test_a_block_moves_as_one():
    assert edits.shifted("a:\n  b\n\nc", 1, 3, "    ") == "    a:\n      b\n\nc"


def test_a_splice_changes_only_its_characters():
    assert edits.spliced("a\n  you loose", Spot(2, 7), 5, "lose") == "a\n  you lose"
