"""Make the clips that a language's script lacks, hear each back, and delete those that it no longer has."""

import argparse
import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice, product
from pathlib import Path
from typing import Any

from monte_rolla.languages.script import Clip, clips_needed
from scripts.voice import sound
from scripts.voice.listener import Hearing, Listener
from scripts.voice.speakers import Speaker, speaker_for

PACKAGE = Path(__file__).resolve().parents[2] / "src" / "monte_rolla"
_CARRIERS = {"en": ("{}", "Now listen. {}", "{} And now we roll along.")}
"""A short line can come out with a stray sound before it. So it is said among words that are cut off."""
_SHORT = 30
_RATES = (1, 0.9, 0.75, 1.04, 0.82, 0.95, 1.1)
"""As multiples of the line's own."""


def takes(speaker: Speaker, clip: Clip, language: str) -> Iterator[sound.Sound]:
    """Ways to say a line, the likeliest first."""
    carriers = _CARRIERS.get(language, ("{}",)) if len(clip.text) < _SHORT else ("{}",)
    texts = dict.fromkeys(
        [clip.text, re.sub(r"\s?!$", ".", clip.text)]
        if clip.text[-1] in ".!?"
        else [f"{clip.text}.", f"{clip.text}!"]
    )
    for text, rate, carrier in product(texts, _RATES, carriers):
        take = speaker.say(carrier.format(text), rate * clip.manner.rate / clip.manner.pitch)
        if not carrier.startswith("{}"):
            take = sound.after_first_pause(take)
        yield take if carrier.endswith("{}") else sound.before_last_pause(take)


def record(speaker: Speaker, listener: Listener, clip: Clip, most: int) -> tuple[bytes, Hearing, int]:
    """The first take that is understood, or else the best; and how many were made."""
    made = []
    for take in islice(takes(speaker, clip, listener.language), most):
        if clip.manner.pitch != 1:
            take = sound.tinny(sound.pitched(take, clip.manner.pitch))
        mp3 = sound.to_mp3(sound.levelled(sound.trimmed(take)))
        made.append((mp3, listener.hear(sound.from_mp3(mp3), clip.text)))
        if made[-1][1].is_understood:
            break
    return *max(made, key=lambda each: (each[1].is_understood, each[1].likeness)), len(made)


def make(language: str, voice: str | None, package: Path, only: str, is_patient: bool) -> dict[str, Any]:
    listing, folder = (
        package / "languages" / "clips" / f"{language}.json",
        package / "web" / "clips" / language,
    )
    old = json.loads(listing.read_bytes()) if listing.is_file() else {"voice": voice, "clips": {}}
    if not (voice := voice or old["voice"]):
        raise SystemExit(f"{language} has no clips yet: name a voice with --voice")
    needed = clips_needed(language)
    clips = {
        name: entry
        for name, entry in old["clips"].items()
        if voice == old["voice"]
        and name in needed
        and asdict(needed[name]).items() <= entry.items()
        and (folder / f"{name}.mp3").is_file()
    }

    def save() -> None:
        rows = [
            f"{json.dumps(name)}: {json.dumps(clips[name], ensure_ascii=False)}" for name in sorted(clips)
        ]
        listing.write_text(f'{{"voice": "{voice}", "clips": {{\n' + ",\n".join(rows) + "\n}}\n", "utf-8")

    speaker, listener = speaker_for(voice), Listener(language)
    for each in (listing.parent, folder):
        each.mkdir(parents=True, exist_ok=True)
    due = [name for name in needed if name not in clips or (is_patient and not clips[name]["understood"])]
    for name in [name for name in due if name.startswith(only)]:
        mp3, hearing, count = record(speaker, listener, needed[name], 32 if is_patient else 2)
        (folder / f"{name}.mp3").write_bytes(mp3)
        heard = sound.from_mp3(mp3)
        clips[name] = asdict(needed[name]) | {
            "ms": round(1000 * len(heard) / sound.HERTZ),
            "lufs": round(sound.loudness(heard), 1),
            "takes": count + clips.get(name, {}).get("takes", 0),
            "heard": hearing.text,
            "understood": hearing.is_understood,
        }
        print(f"{name}: {'understood' if hearing.is_understood else 'MISHEARD'}: {hearing.text}", flush=True)
        # After each, since a whole language takes a while.
        save()
    save()
    for path in folder.glob("*.mp3"):
        if path.stem not in clips:
            path.unlink()
    return clips


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("--voice", help="kokoro:NAME or piper:NAME; the one that it has, if left out")
    parser.add_argument("--only", default="", metavar="START", help="only clips whose names begin so")
    parser.add_argument("--again", action="store_true", help="also remake the misheard, with more takes")
    parser.add_argument("--into", type=Path, default=PACKAGE, help="another folder than the package's")
    given = parser.parse_args()
    clips = make(given.language, given.voice, given.into, given.only, given.again).values()
    understood = [clip for clip in clips if clip["understood"]]
    at_once = sum(clip["takes"] == 1 for clip in understood)
    seconds = sum(clip["ms"] for clip in clips) / 1000
    print(f"{len(clips)} clips, {seconds:.0f} s; {len(understood)} understood, {at_once} at the first take")


if __name__ == "__main__":
    main()
