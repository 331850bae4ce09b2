"""Whisper, which hears a clip back. It is given the language, and no other hint."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

import ctranslate2
import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from huggingface_hub import snapshot_download
from kokoro_onnx.tokenizer import Tokenizer as Phonemes
from platformdirs import user_cache_path

from scripts.voice.sound import HERTZ, Sound, resampled

_WHISPER = ("openai/whisper-small", "973afd24965f72e36ca33b3055d56a652f456b4d")
_ESPEAK = {"en": "en-us", "fr": "fr-fr"}
_WHISPER_HERTZ = 16_000
_WINDOWS = (5, 10)
"""In seconds. Whisper's own is 30, and takes seven times as long as the first."""
_ALIKE = 0.9


@dataclass(frozen=True)
class Hearing:
    text: str
    likeness: float
    """The share of sounds that it has in common with the line. So "mer" for "mère" is no mistake."""
    is_understood: bool


class Listener:
    def __init__(self, language: str) -> None:
        self.language, self._phonemes = language, Phonemes()
        self._whisper = WhisperModel(str(_converted()), device="cpu", compute_type="int8", cpu_threads=1)
        self._tokens = Tokenizer(self._whisper.hf_tokenizer, True, "transcribe", language)

    def hear(self, sound: Sound, line: str) -> Hearing:
        hearings = []
        for window in _WINDOWS:
            seconds = max(window, len(sound) // HERTZ + 2)
            hearings.append(self._judge(self._words(sound, seconds, len(line)), line))
            if hearings[-1].is_understood:
                break
        return max(hearings, key=lambda each: (each.is_understood, each.likeness))

    def transcript(self, recording: Path) -> list[tuple[float, str]]:
        """What is said in a long recording, and at which second."""
        parts, _ = self._whisper.transcribe(
            str(recording), self.language, vad_filter=True, condition_on_previous_text=False
        )
        return [(part.start, part.text.strip()) for part in parts]

    def _words(self, sound: Sound, seconds: int, letters: int) -> str:
        speech = np.pad(
            resampled(sound, HERTZ, _WHISPER_HERTZ), (_WHISPER_HERTZ // 4, seconds * _WHISPER_HERTZ)
        )
        features = self._whisper.feature_extractor(speech)[:, : 100 * seconds]
        prompt = [*self._tokens.sot_sequence, self._tokens.no_timestamps]
        heard = self._whisper.model.generate(
            self._whisper.encode(features), [prompt], beam_size=1, max_length=24 + letters
        )
        return str(self._tokens.decode(heard[0].sequences_ids[0])).strip()

    def _judge(self, heard: str, line: str) -> Hearing:
        got, wanted = self._sounds(heard), self._sounds(line)
        likeness = SequenceMatcher(None, got, wanted, autojunk=False).ratio()
        # A number that is nearly right is wrong.
        least = 1 if re.search(r"\d", line) else _ALIKE
        return Hearing(heard, likeness, likeness >= least)

    def _sounds(self, text: str) -> str:
        plain = re.sub(r"[^\w' ]", " ", text.lower().replace("’", "'"))
        sounds = self._phonemes.phonemize(plain, _ESPEAK.get(self.language, self.language))
        # Most French speakers say "un" as they say "hein". And "11" gets another sign than "eleven".
        return re.sub(r"[ˈˌː -]", "", sounds).replace("œ̃", "ɛ̃").replace("ᵻ", "ɪ")


def _converted() -> Path:
    folder = user_cache_path("monte-rolla") / f"whisper-{_WHISPER[1][:8]}"
    if not (folder / "tokenizer.json").is_file():
        files = ["*.json", "*.safetensors", "*.txt"]
        source = snapshot_download(_WHISPER[0], revision=_WHISPER[1], allow_patterns=files)
        converter = ctranslate2.converters.TransformersConverter(source, copy_files=["tokenizer.json"])
        converter.convert(str(folder), quantization="int8", force=True)
    return folder
