"""What is done to speech before it is a clip."""

import io
from typing import cast

import numpy as np
import pyloudnorm
import soundfile
from numpy.typing import NDArray
from scipy.signal import lfilter, resample_poly

Sound = NDArray[np.float32]
HERTZ = 24_000
LOUDNESS = -20
"""In LUFS."""
_FRAME = HERTZ // 100
_KNEE, _PEAK = 0.6, 0.9


def resampled(sound: Sound, hertz: int, to: int = HERTZ) -> Sound:
    return cast(Sound, resample_poly(sound, to, hertz).astype(np.float32))


def pitched(sound: Sound, pitch: float) -> Sound:
    """It gets as much faster as it gets higher."""
    return resampled(sound, round(100 * pitch), 100)


def tinny(sound: Sound) -> Sound:
    """A short echo of itself, as from inside a robot."""
    return cast(Sound, lfilter([1], [1, *[0] * (HERTZ // 160), -0.35], sound).astype(np.float32))


def _loud_frames(sound: Sound, decibels: float) -> NDArray[np.intp]:
    power = (sound[: len(sound) // _FRAME * _FRAME].reshape(-1, _FRAME) ** 2).mean(axis=1)
    return np.flatnonzero(power > power.max() * 10 ** (-decibels / 10))


def trimmed(sound: Sound) -> Sound:
    loud = _loud_frames(sound, 38)
    kept = sound[max(0, loud[0] - 1) * _FRAME : (loud[-1] + 3) * _FRAME].copy()
    fade = np.linspace(0, 1, _FRAME)
    kept[:_FRAME] *= fade
    kept[-_FRAME:] *= fade[::-1]
    return kept


def joined(sentences: list[Sound]) -> Sound:
    pause = np.zeros(HERTZ // 4, np.float32)
    return np.concatenate([part for sentence in sentences for part in (pause, trimmed(sentence))][1:])


def from_quietest(sound: Sound, first: int, last: int) -> Sound:
    """What follows the quietest moment between these samples."""
    power = np.convolve(sound[first:last] ** 2, np.ones(2 * _FRAME), "valid")
    return sound[first + int(power.argmin()) + _FRAME :]


def _pauses(sound: Sound) -> list[tuple[int, int]]:
    """Where each begins and ends. If none is long, the longest."""
    loud = _loud_frames(sound, 38)
    gaps = np.diff(loud)
    return [(loud[at] * _FRAME, loud[at + 1] * _FRAME) for at in np.flatnonzero(gaps >= min(15, gaps.max()))]


def after_first_pause(sound: Sound) -> Sound:
    return sound[_pauses(sound)[0][1] - 2 * _FRAME :]


def before_last_pause(sound: Sound) -> Sound:
    return sound[: _pauses(sound)[-1][0] + 4 * _FRAME]


def loudness(sound: Sound) -> float:
    # The meter needs more than a single word lasts.
    return float(pyloudnorm.Meter(HERTZ).integrated_loudness(np.resize(sound, max(len(sound), 2 * HERTZ))))


def levelled(sound: Sound) -> Sound:
    louder = sound * 10 ** ((LOUDNESS - loudness(sound)) / 20)
    # Only the peaks are bent, so that one sharp sound does not make its whole line quieter.
    plain, room = np.clip(louder, -_KNEE, _KNEE), _PEAK - _KNEE
    return cast(Sound, (plain + room * np.tanh((louder - plain) / room)).astype(np.float32))


def to_mp3(sound: Sound) -> bytes:
    content = io.BytesIO()
    soundfile.write(content, sound, HERTZ, format="MP3", bitrate_mode="VARIABLE", compression_level=0.8)
    return content.getvalue()


def from_mp3(content: bytes) -> Sound:
    return cast(Sound, soundfile.read(io.BytesIO(content), dtype="float32")[0])
