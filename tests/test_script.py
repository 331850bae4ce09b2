"""The spoken lines, and their clips."""

import json
import re
from dataclasses import asdict
from typing import get_args

import pytest

from monte_rolla.bots import Level
from monte_rolla.languages import all_words
from monte_rolla.languages.rule_cards import RuleCard
from monte_rolla.languages.script import clips_needed, script_of
from monte_rolla.play.lesson import Topic, lesson
from monte_rolla.puzzles.chapters import Idea
from monte_rolla.study.hints import Reason
from tests.test_languages import SOURCE, found

ENGLISH = script_of("en").lines
each_recorded = pytest.mark.parametrize("language", [code for code in all_words() if script_of(code).clips])


def listing(language):
    return json.loads((SOURCE / "languages" / "clips" / f"{language}.json").read_bytes())["clips"]


@pytest.mark.parametrize("language", all_words())
def test_every_language_has_every_line_with_the_same_values(language):
    def values(lines):
        return {
            key: (bool(re.search("{(name|colour)}", text)), "{number}" in text) for key, text in lines.items()
        }

    assert values(script_of(language).lines) == values(ENGLISH)
    assert [clip.text for clip in clips_needed(language).values() if re.search("[{}]", clip.text)] == []


def test_every_line_that_can_be_asked_for_exists():
    named = found(
        r'"((?:prompt|pick|picked|news|finish|shared|lesson|refuse|puzzle)\.[\w.-]+)"', "web/*/*.js"
    )
    built = {
        *(f"rule.{rule}" for rule in get_args(RuleCard) + get_args(Topic)),
        *(f"puzzle.{each}" for each in (*get_args(Idea), "out-of-dice", "rival-home")),
        *(f"hint.{reason}" for reason in get_args(Reason)),
        *(f"lesson.choose.{step.topic}" for step in lesson() if step.detour),
        *(
            f"robot.{level}.{moment}"
            for level in get_args(Level)
            for moment in ("hello", "turn", "throws", "falls", "wins", "loses")
        ),
    }
    assert len(named) > 30
    assert (named - all_words()["en"].keys() | built) - ENGLISH.keys() == set()


def test_each_option_that_changes_a_card_changes_its_line():
    changed = {key for key in all_words()["en"] if re.fullmatch(r"rule\.\w+\.[\w-]+", key)}
    assert changed == {key for key in ENGLISH if re.fullmatch(r"rule\.\w+\.[\w-]+", key)}


def test_english_and_french_have_clips():
    assert all("sample" in script_of(code).clips for code in ("en", "fr"))


@each_recorded
def test_each_line_has_a_clip_of_its_present_words(language):
    made = {
        name: {"text": each["text"], "manner": each["manner"]} for name, each in listing(language).items()
    }
    needed = {name: asdict(clip) for name, clip in clips_needed(language).items()}
    assert made == needed, f"run: python -m scripts.voice.make {language}"
    files = list((SOURCE / "web" / "clips" / language).iterdir())
    assert {path.name for path in files} == {f"{name}.mp3" for name in needed}
    assert sum(path.stat().st_size for path in files) <= 3_000_000


@each_recorded
def test_the_clips_are_even_and_every_face_of_the_die_was_understood(language):
    clips = listing(language)
    assert [name for name, clip in clips.items() if abs(clip["lufs"] + 20) > 2] == []
    assert [face for face in range(1, 7) if not clips[f"roll-{face}"]["understood"]] == []
