"""Print what Whisper hears in a recording: `python -m scripts.voice.transcribe LANGUAGE FILE`."""

import sys
from pathlib import Path

from scripts.voice.listener import Listener

if __name__ == "__main__":
    for second, text in Listener(sys.argv[1]).transcript(Path(sys.argv[2])):
        print(f"{int(second) // 60:2}:{int(second) % 60:02}  {text}")
