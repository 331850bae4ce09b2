import re

import pytest

import monte_rolla
from tests.games import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def block(page, language, index=0):
    return re.findall(f"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)[index]


def test_the_readmes_example_ranks_a_bot(capsys):
    exec(block("README.md", "python"), {})
    printed = r"\{'red': 0\.5206\d+, 'blue': 0\.479\d+\}\n\[\d+, \d+\] \d\.\d\d% lost a decision\n"
    assert re.fullmatch(printed, capsys.readouterr().out)


def test_the_apis_example_plays_a_game(capsys):
    exec(block("docs/api.md", "python"), {})
    assert re.fullmatch(r"(red|blue) wins\n", capsys.readouterr().out)


def test_the_example_bot_beats_random():
    exec(block("docs/bots.md", "python"), names := {"__name__": "__main__"})
    assert names["result"].intervals[0][0] > 0.5


def test_the_example_for_agents_makes_both_games():
    exec(block("docs/api.md", "python", 1), names := {})
    assert len(names["race"].possible_agents) == names["game"].num_players() == 3


def test_the_example_record_replays():
    assert monte_rolla.Record.parse(block("docs/records.md", "text")).position.marbles["green"] == (0, 8)


def test_the_whole_public_api_is_listed():
    listed = set(re.findall(r"`(\w+)", (ROOT / "docs" / "api.md").read_text("utf-8")))
    assert set(monte_rolla.__all__) <= listed


def headings_of(page):
    titles = re.findall("^#+ (.*)", page.read_text("utf-8").lower(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r'(?:\]\(|src=")([^)"#]*)#?([^)"]*)', page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists()
        if anchor:
            assert anchor in headings_of(linked)
