"""Make training data: synthetic speech in simulated rooms, as Whisper's encoder gives it.

python -m training.encode OUT_FOLDER SEED WINDOWS     (run one on each core)
"""

import random
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path

import ctranslate2
import numpy as np
import soxr

from benchmarks import rooms, voices
from training.sentences import Sentences, label
from voicekeeper.hearing.models import whisper_cache
from voicekeeper.hearing.whisper.spectrogram import SHORTEST_SECONDS, spectrogram
from voicekeeper.sound import RATE, Audio

# The benchmark's voices must stay out of this list.
VOICES = {
    "piper:en_US-john-medium": 12,
    "piper:en_US-john-medium/en-gb-x-rp": 5,
    "piper:en_US-ljspeech-medium": 12,
    "piper:en_US-ljspeech-medium/en-gb-x-rp": 5,
    "flite:slt": 18,
    "flite:awb": 22,
    "festival:ked_diphone": 10,
    "espeak": 16,
}
ACCENTS = ["en-us", "en-us", "en-gb", "en-gb-x-rp", "en-gb-scotland", "en-029", "en-us-nyc"]
TIMBRES = "m1 m2 m3 m4 m7 f1 f2 f3 f4 f5 klatt klatt2 klatt3 Annie Andy linda steph paul".split()
SHARD = 500
FRAMES_A_SECOND = 50

Clip = tuple[Audio, str]


def clips(rng: random.Random) -> Iterator[Clip]:
    """Each clip comes about twice, since a room is cheaper to make than speech."""
    sentences, recent = Sentences(rng), deque[Clip](maxlen=300)
    while True:
        voice = rng.choices(list(VOICES), list(VOICES.values()))[0]
        if voice == "espeak":
            voice = f"espeak:{rng.choice(ACCENTS)}+{rng.choice(TIMBRES)}"
        text = sentences.make()
        recent.append((voices.speak(text, voice, rng.uniform(0.85, 1.3)), label(text)))
        yield recent[-1]
        if len(recent) > 30:
            yield rng.choice(recent)


def in_some_room(speech: Audio, rng: np.random.Generator, talkers: Sequence[Audio]) -> Audio:
    audio = rooms.at_level(rooms.coloured(speech, rng, rng.uniform(0, 6)))
    if rng.random() < 0.65:
        audio = rooms.echoed(audio, rng, rng.uniform(0.15, 0.7), rng.uniform(0.15, 0.9))
    quieter = rng.uniform(7, 22) if rng.random() < 0.65 else rng.uniform(22, 60)
    audio = audio + rooms.noise(len(audio), rng, talkers) * 10 ** (-quieter / 20)
    if rng.random() < 0.12:
        narrow = rng.choice([8000, 11000])
        audio = soxr.resample(soxr.resample(audio, RATE, narrow), narrow, RATE)
    return rooms.at_level(audio, rng.uniform(0.02, 0.12))


def windows(seed: int) -> Iterator[Clip]:
    rng, recent = np.random.default_rng(seed), deque[Audio](maxlen=6)
    parts: list[Audio] = []
    said, room_for = "", SHORTEST_SECONDS
    for speech, phones in clips(random.Random(seed)):
        factor = float(np.clip(rng.lognormal(0.02, 0.11), 0.8, 1.35))
        gaps = rng.integers(RATE // 20, RATE // 3, 2)
        part = np.pad(rooms.at_level(voices.shifted(speech, factor)), gaps)
        if parts and sum(map(len, parts)) + len(part) > room_for * RATE:
            yield in_some_room(np.concatenate(parts), rng, list(recent)), said
            parts, said, room_for = [], "", rng.choice([0, 8, 8, 8, 8, 8, 11])
        parts.append(part)
        said += phones
        recent.append(speech[::-1])


def main(out: str, seed: str, count: str) -> None:
    model = ctranslate2.models.Whisper(str(whisper_cache()), compute_type="int8", intra_threads=1)
    features, labels = [], []
    for number, (audio, phones) in zip(range(1, int(count) + 1), windows(int(seed)), strict=False):
        encoded = np.array(model.encode(ctranslate2.StorageView.from_array(spectrogram(audio))))
        features.append(encoded[0, : len(audio) * FRAMES_A_SECOND // RATE].astype(np.float16))
        labels.append(phones)
        if number % SHARD == 0:
            np.savez(
                Path(out, f"{seed}-{number}.npz"),
                features=np.concatenate(features),
                lengths=[len(frames) for frames in features],
                labels=labels,
            )
            features, labels = [], []


if __name__ == "__main__":
    main(*sys.argv[1:])
