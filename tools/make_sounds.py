"""Synthesise the game's sounds into ``assets/sounds``.

Run ``python -m tools.make_sounds``. The noise is seeded, so every run writes the same files.
Pitched sounds share the key of D, so two that overlap do not clash, and they stay above
about 250 Hz, below which a phone's speaker gives little.
"""

import io
import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 22_050

Signal = list[float]
# Each partial is a frequency ratio, a level, and how many times faster than the note it dies away.
Timbre = tuple[tuple[float, float, float], ...]

HARP: Timbre = ((1, 1, 1), (2, 0.4, 1.6), (3, 0.16, 2.4), (4, 0.06, 3.5))
BELL: Timbre = ((1, 1, 1), (1.003, 0.3, 1), (2.76, 0.14, 2.5), (5.4, 0.03, 5))
WOOD: Timbre = ((1, 1, 1), (2.3, 0.3, 2), (3.9, 0.12, 4))

D4, F4, A4, D5, FS5, A5, D6 = (440 * 2 ** (step / 12) for step in (-7, -4, 0, 5, 9, 12, 17))


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def ramp(progress: float) -> float:
    """Rise smoothly from 0 to 1, since a corner in an envelope is heard as a click."""
    return math.sin(min(progress, 1) * math.pi / 2) ** 2


def note(pitch: float, timbre: Timbre, decay: float, attack: float = 0.005) -> Signal:
    """A struck or plucked note that falls by a factor of e every ``decay`` seconds."""
    return [
        ramp(t / attack)
        * sum(
            level * math.exp(-t * haste / decay) * math.sin(math.tau * pitch * ratio * t)
            for ratio, level, haste in timbre
        )
        for t in times(decay * 8)
    ]


def rustle(seed: int, seconds: float, start: float, end: float, swell: float = 0.4) -> Signal:
    """Noise in a band gliding from ``start`` to ``end`` Hz, loudest ``swell`` of the way through."""
    chance = random.Random(seed)
    low = band = smooth = 0.0
    signal = []
    for t in times(seconds):
        progress = t / seconds
        # A state-variable filter, which is stable for bands below about a sixth of the sample rate.
        tuning = 2 * math.sin(math.pi * start * (end / start) ** progress / RATE)
        low += tuning * band
        band += tuning * (2 * chance.random() - 1 - low - 0.7 * band)
        smooth += 0.5 * (band - smooth)
        signal.append(smooth * ramp(progress / swell) * ramp((1 - progress) / (1 - swell)) ** 2)
    return signal


def mix(seconds: float, peak: float, *parts: tuple[float, float, Signal]) -> Signal:
    """Add up ``(start, level, signal)`` parts, fade the tail to silence, and scale to ``peak``."""
    total = [0.0] * round(seconds * RATE)
    for start, level, signal in parts:
        for index, value in zip(range(round(start * RATE), len(total)), signal, strict=False):
            total[index] += level * value
    faded = [value * ramp(4 * (1 - (index + 1) / len(total))) for index, value in enumerate(total)]
    gain = peak / max(map(abs, faded))
    return [value * gain for value in faded]


def seal() -> Signal:
    """Wax gives way in three small cracks, then the flap lifts."""
    return mix(
        0.46,
        0.24,
        (0, 0.5, rustle(1, 0.025, 2400, 1800, 0.15)),
        (0.03, 1.3, rustle(2, 0.045, 2000, 1100, 0.08)),
        (0.03, 0.35, note(420, WOOD, 0.016, 0.002)),
        (0.075, 0.45, rustle(3, 0.025, 2800, 2000, 0.15)),
        (0.12, 0.3, rustle(4, 0.33, 1100, 3000)),
    )


def play() -> Signal:
    """A card slides and lands on cloth."""
    return mix(
        0.22,
        0.22,
        (0, 0.3, rustle(5, 0.1, 2400, 1200, 0.6)),
        (0.07, 1, rustle(6, 0.07, 1000, 450, 0.08)),
        (0.07, 0.5, note(250, WOOD, 0.022, 0.003)),
    )


def miss() -> Signal:
    """Two falling knocks: a shrug."""
    return mix(0.38, 0.18, (0, 1, note(A4, WOOD, 0.04)), (0.12, 0.85, note(F4, WOOD, 0.06)))


def out() -> Signal:
    """A minor chord, falling."""
    return mix(
        0.8,
        0.22,
        (0, 0.8, note(A4, HARP, 0.12)),
        (0.13, 0.85, note(F4, HARP, 0.14)),
        (0.27, 1, note(D4, HARP, 0.22)),
    )


def shield() -> Signal:
    """An open fifth that swells like a rubbed glass."""
    return mix(
        0.65,
        0.18,
        (0, 1, note(D5, BELL, 0.2, 0.07)),
        (0.06, 0.7, note(A5, BELL, 0.2, 0.09)),
        (0, 0.12, rustle(7, 0.3, 1200, 3000)),
    )


def trade() -> Signal:
    """Two cards pass each other, one going and one coming."""
    return mix(
        0.52,
        0.18,
        (0, 1, rustle(8, 0.24, 700, 2400)),
        (0.17, 1, rustle(9, 0.24, 2400, 700)),
        (0.08, 0.25, note(A4, HARP, 0.07)),
        (0.26, 0.25, note(D5, HARP, 0.08)),
    )


def token() -> Signal:
    """Two small bells, rising."""
    return mix(0.65, 0.2, (0, 0.8, note(A5, BELL, 0.1)), (0.1, 1, note(D6, BELL, 0.18)))


def win() -> Signal:
    """A harp runs up the major chord and rests on it."""
    run = [(0.085 * i, 0.7, note(pitch, HARP, 0.24)) for i, pitch in enumerate((D4, A4, D5, FS5, A5))]
    chord = [(0.52 + 0.018 * i, 0.5, note(pitch, HARP, 0.38)) for i, pitch in enumerate((D4, A4, FS5))]
    return mix(1.6, 0.28, *run, *chord, (0.57, 0.6, note(D6, BELL, 0.4)))


def ask() -> Signal:
    """A step up from the key's note to its fifth, left hanging."""
    return mix(0.6, 0.16, (0, 0.8, note(D4, HARP, 0.08)), (0.14, 1, note(A4, HARP, 0.16)))


def turn() -> Signal:
    """A card flicks over."""
    return mix(0.2, 0.2, (0, 1, rustle(10, 0.09, 900, 2800, 0.7)), (0.1, 0.4, note(D4, WOOD, 0.014, 0.002)))


def lose() -> Signal:
    """The harp walks slowly down the minor chord, and stops short of a rest."""
    return mix(1, 0.22, *((0.22 * i, 0.8, note(pitch, HARP, 0.2)) for i, pitch in enumerate((D5, A4, F4))))


def deal() -> Signal:
    """Cards leave the pile one after another."""
    return mix(0.6, 0.2, *((0.12 * i, 1, rustle(11 + i, 0.08, 2600, 1100, 0.25)) for i in range(4)))


def breath() -> Signal:
    """A card lands, and the table breathes in and holds it, over a fifth that does not resolve."""
    return mix(
        1.7,
        0.17,
        (0, 2.5, play()),
        (0.2, 0.4, rustle(15, 0.75, 500, 1500, 0.85)),
        (0.3, 0.3, note(D4, BELL, 0.6, 0.5)),
        (0.45, 0.25, note(A4, BELL, 0.6, 0.5)),
    )


def hit() -> Signal:
    """A stamp comes down, and a bright chord with it."""
    chord = ((0.03, 0.5, note(pitch, HARP, 0.16)) for pitch in (D5, FS5, A5))
    return mix(
        0.6, 0.26, (0, 1.2, note(D4, WOOD, 0.03, 0.002)), (0, 1, rustle(16, 0.05, 1400, 600, 0.1)), *chord
    )


def princess() -> Signal:
    """Small bells tumble from the top of the scale, and a low one tolls."""
    fall = ((0.09 * i, 0.55, note(pitch, BELL, 0.14)) for i, pitch in enumerate((D6, A5, 2 * F4, D5, A4)))
    return mix(1.5, 0.26, *fall, (0.52, 1, note(D4, BELL, 0.5)), (0.52, 0.5, note(F4, HARP, 0.35)))


SOUNDS: tuple[Callable[[], Signal], ...] = (
    seal, deal, play, ask, breath, hit, miss, out, princess, shield, trade, turn, token, win, lose,
)  # fmt: skip


def encode(signal: Signal) -> bytes:
    """The signal as a mono 16-bit WAV file."""
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"{len(signal)}h", *(round(value * 32767) for value in signal)))
    return buffer.getvalue()


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for sound in SOUNDS:
        target = FOLDER / f"{sound.__name__}.wav"
        print(f"{target.name}: {target.write_bytes(encode(sound())):,} bytes")


if __name__ == "__main__":
    main()
