"""Making the voice's clips, and hearing them back. See `docs/voice.md`."""
