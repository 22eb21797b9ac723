"""Every sound is a few notes on an oscillator, so there is nothing to download."""

from typing import Any, NamedTuple

from thunderpig.ui.shell.page import Sound


class Note(NamedTuple):
    at: float  # seconds from now
    length: float
    hertz: float
    slides_to: float
    wave: str = "triangle"


def _tune(*pitches: float) -> tuple[Note, ...]:
    return tuple(Note(0.11 * n, 0.22, hertz, hertz) for n, hertz in enumerate(pitches))


_SOUNDS: dict[Sound, tuple[Note, ...]] = {
    "dice": tuple(Note(at, 0.04, 900 - at * 1200, 200) for at in (0, 0.07, 0.16, 0.28)),
    "tap": (Note(0, 0.07, 420, 240),),
    "gain": _tune(523, 784),
    "loss": (Note(0.1, 0.4, 300, 130),),
    "thunder": (Note(0, 1.1, 90, 28, "sawtooth"), Note(0.05, 0.9, 67, 31, "sawtooth")),
    "win": _tune(523, 659, 784, 1047),
}


def synthesise(audio: Any, sound: Sound) -> None:
    """Play `sound` on a Web Audio context."""
    for note in _SOUNDS[sound]:
        start = audio.currentTime + note.at
        end = start + note.length
        voice, volume = audio.createOscillator(), audio.createGain()
        voice.type = note.wave
        voice.frequency.setValueAtTime(note.hertz, start)
        voice.frequency.exponentialRampToValueAtTime(note.slides_to, end)
        volume.gain.setValueAtTime(0.18, start)
        volume.gain.exponentialRampToValueAtTime(0.001, end)
        voice.connect(volume).connect(audio.destination)
        voice.start(start)
        voice.stop(end)
