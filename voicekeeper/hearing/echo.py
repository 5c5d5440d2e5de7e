"""Take the keeper's own voice out of what the microphone hears."""

import numpy as np
from pywebrtc_audio import EchoCanceller

from voicekeeper.sound import RATE, Audio

_FRAME = RATE // 100  # the canceller works on 10 ms at a time


class EchoFilter:
    def __init__(self) -> None:
        self._canceller = EchoCanceller(RATE)
        self._waiting = np.zeros((2, 0), np.float32)

    def __call__(self, heard: Audio, played: Audio, speaking: bool) -> Audio:
        """`played` left the speaker as `heard` came in. While the keeper is quiet, nothing is touched."""
        both = np.hstack([self._waiting, [heard, played]])
        whole = both.shape[1] // _FRAME * _FRAME
        (near, far), self._waiting = both[:, :whole], both[:, whole:]
        return self._canceller.process(near, far) if speaking and whole else near
