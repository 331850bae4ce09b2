"""Answers that never change, worked out when the site is written so that no page waits for Python."""

from collections.abc import Iterator

from monte_rolla.app.catalogue import catalogue
from monte_rolla.app.requests.puzzles import trail
from monte_rolla.browser.json_replies import to_json
from monte_rolla.drawing.layout import ASPECTS
from monte_rolla.drawing.rule_pictures import vignette
from monte_rolla.drawing.scene import scene_of
from monte_rolla.languages import all_words, language_names
from monte_rolla.languages.script import script_of
from monte_rolla.play.lesson import lesson
from monte_rolla.puzzles.chapters import BOARDS
from monte_rolla.rules import NAMED_BOARDS, Board

_ON_THE_SITE = "site."


def prebuilt() -> Iterator[tuple[str, str]]:
    """Each file's name and text."""
    offered = catalogue()
    yield "catalogue.json", to_json(offered)
    yield "languages.json", to_json(language_names())
    yield "puzzles.json", to_json(trail())
    yield "lesson.json", to_json(lesson())
    for code, words in all_words().items():
        yield f"words/{code}.json", to_json(_as_on_the_site(words))
        yield f"scripts/{code}.json", to_json(script_of(code))
    for card in offered.rule_cards:
        yield f"rules/{card.name}.svg", vignette(card.name)
    for option in offered.options:
        for changed in option.changes:
            yield f"rules/{changed}.{option.name}.svg", vignette(changed, option.name)
    names = {line: name for name, line in (NAMED_BOARDS | BOARDS).items()}
    yield "scenes/names.json", to_json(names)
    for line, name in names.items():
        for shape in ASPECTS:
            yield f"scenes/{name}.{shape}.json", to_json(scene_of(Board(line), shape))


def _as_on_the_site(words: dict[str, str]) -> dict[str, str]:
    """A sentence that speaks of the server has another wording for the site, under `site.KEY`."""
    own = {
        key.removeprefix(_ON_THE_SITE): text for key, text in words.items() if key.startswith(_ON_THE_SITE)
    }
    return words | own
