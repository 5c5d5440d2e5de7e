"""Have the training voices read sentences, and keep the speech with its phones.

python -m training.record OUT_FOLDER SEED CLIPS     (run one on each core)
"""

import random
import sys
from pathlib import Path

import numpy as np

from benchmarks import rooms, voices
from training.sentences import Sentences, label
from voicekeeper.sound import RATE

# The benchmark's TUNING and HELD_OUT voices must stay out of this list.
VOICES = {
    "piper:en_US-john-medium": 15,
    "piper:en_US-john-medium/en-gb-x-rp": 4,
    "piper:en_US-ljspeech-medium": 14,
    "piper:en_US-ljspeech-medium/en-gb-x-rp": 5,
    "flite:slt": 9,
    "flite:awb": 10,
    "flite:rms": 8,
    "festival:ked_diphone": 7,
    "rhvoice:clb": 5,
    "rhvoice:alan": 3,
    "pico:en-US": 5,
    "pico:en-GB": 7,
    "espeak": 8,
}
ACCENTS = ["en-us", "en-us", "en-gb", "en-gb-x-rp", "en-gb-scotland", "en-029", "en-us-nyc"]
TIMBRES = "m1 m2 m3 m4 m7 f1 f2 f3 f4 f5 klatt klatt2 klatt3 Annie Andy linda steph paul".split()
SHARD = 250
_HOP, _SILENT, _PAUSE_KEPT = RATE // 100, 0.02, 12


def _voice(rng: random.Random) -> str:
    voice = rng.choices(list(VOICES), list(VOICES.values()))[0]
    return f"espeak:{rng.choice(ACCENTS)}+{rng.choice(TIMBRES)}" if voice == "espeak" else voice


def _clip(text: str, rng: random.Random) -> np.ndarray:
    """Long pauses are cut, since silence costs as much to train on as speech."""
    speech = rooms.at_level(voices.speak(text, _voice(rng), rng.uniform(0.85, 1.2)))
    hops = speech[: len(speech) // _HOP * _HOP].reshape(-1, _HOP)
    near_speech = np.convolve(hops.std(axis=1) > _SILENT, np.ones(2 * _PAUSE_KEPT), "same") > 0
    return hops[near_speech[: len(hops)]].ravel().astype(np.float16)


def main(out: str, seed: str, count: str) -> None:
    rng = random.Random(seed)
    sentences = Sentences(rng)
    for shard in range(int(count) // SHARD):
        texts = [sentences.make() for _ in range(SHARD)]
        clips = [_clip(text, rng) for text in texts]
        np.savez(
            Path(out, f"{seed}-{shard}.npz"),
            speech=np.concatenate(clips),
            lengths=list(map(len, clips)),
            labels=list(map(label, texts)),
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
