"""The script that makes clips, with real models. It needs the `voice` extra, which the checks leave out."""

import json

import pytest

pytest.importorskip("piper", reason="needs the voice extra")
pytest.importorskip("faster_whisper", reason="needs the voice extra")


@pytest.mark.slow
def test_a_piper_voice_makes_a_clip_that_is_understood_and_remakes_only_what_has_changed(tmp_path):
    from scripts.voice.make import make

    def run():
        return make("en", "piper:en_US-ljspeech-medium", tmp_path, "rule.goal", False)["rule.goal"]

    clip, listing = tmp_path / "web/clips/en/rule.goal.mp3", tmp_path / "languages/clips/en.json"
    made = run()
    assert (made["understood"], made["lufs"]) == (True, pytest.approx(-20, abs=1.5))
    clip.write_bytes(b"kept")
    assert (run(), clip.read_bytes()) == (made, b"kept")
    listing.write_text(listing.read_text().replace('"text": "Be first', '"text": "Be last'))
    run()
    assert json.loads(listing.read_text())["clips"]["rule.goal"]["text"] == made["text"]
    assert clip.stat().st_size > 5000
