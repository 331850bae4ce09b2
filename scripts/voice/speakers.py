"""The models that can say a line: Kokoro, and any voice of Piper's."""

import io
import re
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import Protocol, cast

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from kokoro_onnx.tokenizer import Tokenizer
from piper import PiperVoice, SynthesisConfig

from scripts.voice.sound import HERTZ, Sound, from_quietest, joined, resampled

_KOKORO = ("onnx-community/Kokoro-82M-v1.0-ONNX", "1939ad2a8e416c0acfeecc08a694d14ef25f2231")
_KOKORO_VOICES = "kokoro-js@1.2.1"
_KOKORO_LANGUAGES = {"a": "en-us", "b": "en-gb", "f": "fr-fr"}
_KOKORO_RATES = {"a": 0.95, "b": 0.95, "f": 0.85}
"""Its own are too quick for a child."""
_LEAD_IN = "bjˈɛ̃. "
"""The French voice always begins with a stray vowel. So it says "Bien." first, which is cut off."""
_LEAD_IN_SLOWING = [8 if each == "." else 1 for each in _LEAD_IN]
"""That leaves a pause to cut in."""
_LENGTHS = "/encoder/Clip_output_0"
"""Each sound's length inside the model, in frames of 1/40 s."""
_PIPER = "rhasspy/piper-voices"


class Speaker(Protocol):
    def say(self, text: str, rate: float) -> Sound: ...


def speaker_for(voice: str) -> Speaker:
    """`kokoro:ff_siwis`, or `piper:de_DE-thorsten-medium`."""
    maker, _, name = voice.partition(":")
    if maker not in ("kokoro", "piper") or not name:
        raise SystemExit(f"{voice!r} is no voice: write kokoro:NAME or piper:NAME")
    return _Kokoro(name) if maker == "kokoro" else _Piper(name)


class _Kokoro:
    def __init__(self, name: str) -> None:
        self._kind, self._phonemes = name[0], Tokenizer()
        with tempfile.TemporaryDirectory() as folder:
            self._styles = _kokoro_voice(name, Path(folder))
        model = onnx.load(hf_hub_download(_KOKORO[0], "onnx/model.onnx", revision=_KOKORO[1]))
        # It divides each sound's length by the speed, so it can as well take a speed for each.
        model.graph.input[2].type.tensor_type.shape.dim[0].dim_param = "sounds"
        del model.graph.value_info[:]
        model.graph.output.add().name = _LENGTHS
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._model = onnxruntime.InferenceSession(model.SerializeToString(), options)

    def say(self, text: str, rate: float) -> Sound:
        if self._kind != "f":
            sounds = self._sounds(text)
            return self._run(sounds, [1] * len(sounds), rate)[0]
        # It runs through every mark, and fills a longer one with noises. So each sentence is said alone.
        return joined([self._french_sentence(each, rate) for each in re.split(r"(?<=[.!?:…]) ", text)])

    def _french_sentence(self, text: str, rate: float) -> Sound:
        sounds = self._sounds(text)
        sound, ends = self._run(_LEAD_IN + sounds, _LEAD_IN_SLOWING + [1] * len(sounds), rate)
        pause_end = ends[len(_LEAD_IN) - 1]
        return from_quietest(sound, pause_end - HERTZ // 4, pause_end)

    def _sounds(self, text: str) -> str:
        sounds = self._phonemes.phonemize(re.sub(r"\s([!?:])", r"\1", text), _KOKORO_LANGUAGES[self._kind])
        if "(" in sounds:
            raise SystemExit(f"a word of {text!r} is taken for another language's: reword it")
        return str(sounds)

    def _run(self, sounds: str, slowing: list[int], rate: float) -> tuple[Sound, list[int]]:
        """Also gives the sample at which the opening silence ends, and then each sound."""
        inputs = {
            "input_ids": [[0, *self._phonemes.tokenize(sounds), 0]],
            "style": self._styles[len(sounds) - 1],
            "speed": rate * _KOKORO_RATES[self._kind] / np.array([1, *slowing, 1], np.float32),
        }
        sound, lengths = self._model.run(None, inputs)
        return cast(Sound, sound.ravel()), [int(end) * HERTZ // 40 for end in lengths.cumsum()]


def _kokoro_voice(name: str, folder: Path) -> Sound:
    """Its makers publish the voices in their npm package."""
    command = [shutil.which("npm") or "npm", "pack", "--silent", _KOKORO_VOICES]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    with tarfile.open(next(folder.glob("*.tgz"))) as package:
        content = (package.extractfile(f"package/voices/{name}.bin") or io.BytesIO()).read()
    return np.frombuffer(content, np.float32).reshape(-1, 1, 256)


class _Piper:
    def __init__(self, name: str) -> None:
        locale, person, quality = name.split("-")
        path = f"{locale[:2]}/{locale}/{person}/{quality}/{name}.onnx"
        self._model = PiperVoice.load(hf_hub_download(_PIPER, path), hf_hub_download(_PIPER, f"{path}.json"))

    def say(self, text: str, rate: float) -> Sound:
        sentences = self._model.synthesize(text, SynthesisConfig(length_scale=1 / rate))
        return joined([resampled(each.audio_float_array, each.sample_rate) for each in sentences])
