"""The script: every line that the game says aloud. Each language's is a file in `speech/`."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from monte_rolla.languages import words_of
from monte_rolla.rules import COLOURS

_COLOUR = "colour."
_NUMBERS = {"roll": range(1, 7), "total": range(7, 25), "count": range(1, 25)}
"""Those that have clips. A higher total comes once in 1,296 turns, and is left to the device's voice."""


@dataclass(frozen=True)
class Manner:
    """How a line is said, as multiples of the voice's own."""

    pitch: float = 1
    rate: float = 1


MANNERS = {
    "count": Manner(rate=1.15),
    "rule": Manner(rate=0.95),
    "lesson": Manner(rate=0.95),
    "robot.random": Manner(1.25, 1),
    "robot.friendly": Manner(1.13, 0.95),
    "robot.greedy": Manner(1.18, 1.2),
    "robot.careful": Manner(0.9, 0.85),
    "robot.best": Manner(0.8, 1),
}
"""By how a line's key begins."""


@dataclass(frozen=True)
class Script:
    language: str
    lines: dict[str, str]
    """A line takes a number, or else one colour, which fills in both `{colour}` and `{name}`."""
    colours: dict[str, str]
    """Each as it stands beside the word for a marble."""
    manners: dict[str, Manner]
    clips: dict[str, int]
    """The length of each in milliseconds, by its name. A language may have none."""


@dataclass(frozen=True)
class Clip:
    """What one clip must say."""

    text: str
    manner: Manner


@cache
def script_of(language: str) -> Script:
    """A language with no script of its own speaks English."""
    words_of(language)
    # Not a constant: on the site it holds an open zip file, which a snapshot of Python would not bring back.
    folder = files("monte_rolla.languages")
    code = language.lower() if (folder / "speech" / f"{language.lower()}.json").is_file() else "en"
    entries = json.loads((folder / "speech" / f"{code}.json").read_bytes())
    listing = folder / "clips" / f"{code}.json"
    clips = json.loads(listing.read_bytes())["clips"] if listing.is_file() else {}
    return Script(
        code,
        {key: text for key, text in entries.items() if not key.startswith(_COLOUR)},
        {colour: entries[_COLOUR + colour] for colour in COLOURS},
        MANNERS,
        {name: clip["ms"] for name, clip in clips.items()},
    )


def clips_needed(language: str) -> dict[str, Clip]:
    """Every line with each of its values, by the clip's name: `KEY`, `KEY-red` or `KEY-3`."""
    script, words = script_of(language), words_of(language)
    clips: dict[str, Clip] = {}
    for key, text in script.lines.items():
        manner = next((each for start, each in MANNERS.items() if key.startswith(start)), Manner())
        if key in _NUMBERS:
            texts = {f"{key}-{number}": text.format(number=number) for number in _NUMBERS[key]}
        elif "{" in text:
            texts = {
                f"{key}-{colour}": text.format(colour=script.colours[colour], name=words[f"animal.{colour}"])
                for colour in COLOURS
            }
        else:
            texts = {key: text}
        clips |= {name: Clip(each, manner) for name, each in texts.items()}
    return clips
