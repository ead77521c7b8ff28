"""Wake word, voice activity, speech-to-text, text-to-speech and turn-taking."""
