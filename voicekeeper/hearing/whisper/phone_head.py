"""Read phones from Whisper's encoder. training/fit.py trains these same layers."""

from pathlib import Path

import numpy as np

from voicekeeper.hearing.phonogram import Phonogram
from voicekeeper.language.pronouncing import PHONES
from voicekeeper.sound import Audio

WEIGHTS = Path(__file__).with_name("phone_head.npz")


def _normalised(state: Audio) -> Audio:
    centred = state - state.mean(axis=1, keepdims=True)
    scaled: Audio = centred / np.sqrt((centred**2).mean(axis=1, keepdims=True) + 1e-5)
    return scaled


class PhoneHead:
    def __init__(self) -> None:
        with np.load(WEIGHTS) as file:
            if str(file["phones"])[1:] != PHONES:
                raise ValueError(f"{WEIGHTS} was trained on another alphabet of phones")
            self._weights = {name: file[name].astype(np.float32) for name in file if "." in name}
        self._blocks = sorted(
            {name.rpartition(".")[0] for name in self._weights} - {"first", "last"}
        )

    def _linear(self, name: str, state: Audio) -> Audio:
        weight, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        result: Audio = np.einsum("ti,oi->to", state, weight) + bias  # see spectrogram.py on `@`
        return result

    def __call__(self, encoded: Audio) -> Phonogram:
        state = self._linear(
            "first", encoded[: len(encoded) // 2 * 2].reshape(-1, 2 * encoded.shape[1])
        )
        for block in self._blocks:
            padded = np.pad(_normalised(state), ((1, 1), (0, 0)))
            context = np.hstack([padded[:-2], padded[1:-1], padded[2:]])
            state = state + np.maximum(self._linear(block, context), 0)
        return Phonogram.of_logits(self._linear("last", _normalised(state)).astype(np.float64))
