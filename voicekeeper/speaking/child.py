"""Render one text to a sound file with pyttsx3, and exit.

It is a process of its own because pyttsx3 speaks once per engine on Windows, hangs off the main
thread on macOS, and cannot be interrupted anywhere.
"""

import json
import os
import sys
import threading

import pyttsx3


def main(voice: str, speed: str) -> None:
    engine, finished = pyttsx3.init(), threading.Event()
    # Set at once: eSpeak may cancel a property that waits in pyttsx3's queue until the text comes.
    engine.proxy.setBusy(False)
    engine.setProperty("rate", int(speed))
    if voice:
        voices = engine.getProperty("voices")
        matching = [v for v in voices if voice.lower() in f"{v.name} {v.id}".lower()]
        if not matching:
            sys.exit(f"there is no voice called {voice}")
        engine.setProperty("voice", matching[0].id)
    engine.proxy.setBusy(True)
    if not (line := sys.stdin.readline()):
        return
    text, path = json.loads(line)
    engine.connect("finished-utterance", lambda *_, **__: finished.set())
    engine.save_to_file(text, path)
    engine.runAndWait()
    finished.wait()  # runAndWait can return before the file is written
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
