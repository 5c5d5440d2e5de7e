"""Whisper on CTranslate2, with a small head of our own that reads phones from its encoder."""
