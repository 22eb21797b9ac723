import pytest

from thunderpig.core.words import file_name


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("पासे का खेल", "पासे-का-खेल"),
        ("เกมลูกเต๋า", "เกมลูกเต๋า"),
        ("Zoe\u0308's game", "zoë-s-game"),
        ("Ọ̀rẹ́", "ọ̀rẹ́"),
        ("../Dice ❤️ War?", "dice-war"),
        ("🎲", "untitled"),
    ],
)
def test_a_file_name_keeps_letters_with_their_marks_and_nothing_else(title, stem):
    assert file_name(title, "rules") == f"{stem}.rules"
