"""Decode a recording, and find the stretches between its pauses."""

import io
import logging
import wave
from collections.abc import Iterator
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from extraction.errors import InputError
from extraction.pretrained.whisper import LONGEST_CLIP, SAMPLES_A_SECOND

log = logging.getLogger(__name__)

Sound = NDArray[np.int16]
"""One channel, at `SAMPLES_A_SECOND`."""

LONGEST_RECORDING = 60  # minutes
FULL_SCALE = 2**15
# FFmpeg also reads playlists, which would make it open other files and addresses.
_CONTAINERS = "wav,w64,mp3,mov,flac,ogg,matroska,aac,aiff,asf,avi,caf,amr,mpeg,mpegts"

_FRAMES_A_SECOND = 50
_BACKGROUND_PERCENTILE = 10
_ABOVE_BACKGROUND, _FAINTEST = 8, -65  # decibels, the second from full scale
# In frames. A shorter pause lies within a phrase, and a shorter sound is a click.
_SHORTEST_PAUSE, _SHORTEST_SOUND, _MARGIN = 35, 5, 8
_LONGEST_STRETCH = LONGEST_CLIP * _FRAMES_A_SECOND - 2 * _MARGIN


def read_sound(file: BinaryIO, name: str) -> Sound:
    """Decode the sound of an audio or video file. A damaged part is left out, with a warning.

    Args:
        file: The open file.
        name: What to call it in messages.

    Raises:
        InputError: If it holds no sound that can be decoded, or more than `LONGEST_RECORDING`.
    """
    import av

    parts, length, is_damaged = [], 0, False
    resampler = av.AudioResampler("s16", "mono", SAMPLES_A_SECOND)
    try:
        with av.open(file, "r", options={"format_whitelist": _CONTAINERS}) as container:
            for packet in container.demux(audio=0) if container.streams.audio else ():
                try:
                    frames = packet.decode()
                except av.FFmpegError:
                    frames, is_damaged = [], True
                for frame in frames:
                    for part in resampler.resample(frame):
                        parts.append(part.to_ndarray()[0])
                        length += part.samples
                if length > LONGEST_RECORDING * 60 * SAMPLES_A_SECOND:
                    raise InputError(
                        f"{name} is longer than {LONGEST_RECORDING} minutes. Cut out the retelling."
                    )
    except (av.FFmpegError, ValueError):
        is_damaged = True
    if not length:
        raise InputError(
            f"{name} is damaged, or holds no sound. Give a recording such as .wav, .mp3 or .m4a."
        )
    if is_damaged:
        log.warning(
            "warning: %s is damaged. %.0f seconds could be read: check that nothing is missing.",
            *(name, length / SAMPLES_A_SECOND),
        )
    return np.concatenate(parts).astype(np.int16)


def as_wav(samples: bytes) -> bytes:
    """Return the bytes of a `Sound` as a WAV file."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, SAMPLES_A_SECOND, 0, "NONE", ""))
        writer.writeframes(samples)
    return file.getvalue()


def stretches_of(sound: Sound) -> list[tuple[float, float]]:
    """Return the start and end in seconds of all that is louder than the background."""
    frame = SAMPLES_A_SECOND // _FRAMES_A_SECOND
    frames = sound[: len(sound) // frame * frame].reshape(-1, frame)
    loudness = 20 * np.log10(frames.std(axis=1, dtype=np.float32) / FULL_SCALE + 1e-9)
    # A recorder that starts or stops writes zeros, which are not the room's background.
    live = loudness[frames.any(axis=1)]
    if not len(live):
        return []
    background = np.percentile(live, _BACKGROUND_PERCENTILE)
    loud = np.flatnonzero(loudness > max(background + _ABOVE_BACKGROUND, _FAINTEST))
    runs = np.split(loud, np.flatnonzero(np.diff(loud) > _SHORTEST_PAUSE) + 1)
    return [
        (start / _FRAMES_A_SECOND, end / _FRAMES_A_SECOND)
        for run in runs
        if len(run) >= _SHORTEST_SOUND
        for start, end in _cut(
            max(int(run[0]) - _MARGIN, 0), min(int(run[-1]) + _MARGIN, len(frames)), loudness
        )
    ]


def _cut(start: int, end: int, loudness: NDArray[np.floating]) -> Iterator[tuple[int, int]]:
    """Cut what is too long for Whisper where it is quietest."""
    while end - start > _LONGEST_STRETCH:
        earliest = start + _LONGEST_STRETCH // 3
        window = loudness[earliest : min(start + _LONGEST_STRETCH, end - _FRAMES_A_SECOND)]
        cut = earliest + int(np.convolve(window, np.ones(_MARGIN), "valid").argmin()) + _MARGIN // 2
        yield start, cut
        start = cut
    yield start, end
