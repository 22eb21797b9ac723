"""Shortcut keys, and clicks that come twice."""

import pytest

from thunderpig.ui.shell.shortcuts import shortcut_of

PRESSES = {
    "English": ("r", "KeyR", "R"),
    "Caps Lock": ("R", "KeyR", "R"),
    "Russian": ("к", "KeyR", "R"),
    "Russian, a letter that looks Latin": ("р", "KeyH", "H"),
    "Greek": ("θ", "KeyU", "U"),
    "Arabic": ("ق", "KeyR", "R"),
    "Hindi, a vowel sign": ("ी", "KeyR", "R"),
    "an input method": ("Process", "KeyH", "H"),
    "Persian digit": ("۴", "Digit4", "4"),
    "French digit": ("é", "Digit2", "2"),
    "number pad": ("4", "Numpad4", "4"),
    "Dvorak's own R": ("r", "KeyO", "R"),
    "Dvorak, where R would be": ("p", "KeyR", "P"),
    "Turkish F, where R would be": ("ı", "KeyR", ""),
    "Enter": ("Enter", "Enter", ""),
    "autofill": ("", "", ""),
}


@pytest.mark.parametrize(("key", "code", "shortcut"), PRESSES.values(), ids=PRESSES)
def test_a_shortcut_is_the_latin_letter_on_the_key(key, code, shortcut):
    assert shortcut_of(key, code) == shortcut


def test_an_exclamation_mark_is_not_a_1():
    assert shortcut_of("!", "Digit1", is_shifted=True) == ""


def test_the_hints_go_while_the_keys_are_off(sit):
    tab = sit(steps=[[4]])
    for keys, hints in (("off", ""), ("on", "R H U")):
        tab.act("prefer", keys=keys)
        assert tab.text("kbd") == hints
        assert [
            each["aria-keyshortcuts"] for each in tab.all("[aria-keyshortcuts]")
        ] == hints.split()


@pytest.mark.parametrize(
    ("pace", "gap", "throws"),
    [
        ("steady", 0.42, 1),
        ("steady", 0.52, 1),
        ("slow", 0.8, 1),
        ("steady", 0.6, 2),
        ("quick", 0.42, 2),
    ],
)
@pytest.mark.parametrize("target", ["#roll", "#dice"])
def test_a_slow_double_click_is_one_throw_at_the_slower_paces(
    sit, disk, load_dice, pace, gap, throws, target
):
    load_dice(4, 5)
    tab = sit()
    tab.act("prefer", pace=pace)
    tab.press(target)
    tab.wait(gap)
    tab.press(target)
    assert sum(isinstance(step, list) for step in disk.steps()) == throws
