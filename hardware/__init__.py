"""Microphone, speaker, LEDs and button, with a fake of each."""
