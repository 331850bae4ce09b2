"""The rule sheet of the paper game, and the parts that the lending sheet shares with it."""

from monte_rolla.drawing import rule_pictures
from monte_rolla.languages.rule_cards import SOURCES, RuleCard, changing_option
from monte_rolla.printing.paper import MARGIN, Paper
from monte_rolla.rules import Rules
from monte_rolla.rules.options import OPTIONS


def add_rules(paper: Paper, rules: Rules) -> None:
    words = paper.words
    y = opening(paper, paper.start_sheet(words["rules"]), 10.5) + 2.5
    for card in SOURCES:
        y = rule_card(paper, card, rules, (MARGIN, y, paper.epw), 51, 11.5) + 1.4
    heading = paper.paragraph(words["paper.by-hand"], MARGIN + 3, y + 3, paper.epw - 6, 11, bold=True)
    end = paper.paragraph(words["paper.by-hand.how"], MARGIN + 3, heading, paper.epw - 6, 10) + 2
    paper.rect(MARGIN, y + 1, paper.epw, end - y - 1)
    closing(paper, rules, end + 2, words["credit"])


def opening(paper: Paper, y: float, points: float) -> float:
    """The goal, who it is for, and the start. Like `rule_card`, it gives the height at which it ends."""
    y = paper.paragraph(paper.words["rule.goal"], MARGIN, y, paper.epw, points + 1.5, bold=True)
    y = paper.paragraph(paper.words["rule.facts"], MARGIN, y, paper.epw, points)
    return paper.paragraph(paper.words["rule.start"], MARGIN, y + 1, paper.epw, points)


def rule_card(
    paper: Paper,
    card: RuleCard,
    rules: Rules,
    place: tuple[float, float, float],
    picture: float,
    points: float,
) -> float:
    """`place` is its left, top and width, and `picture` the width of its picture."""
    (x, y, width), scale = place, picture / rule_pictures.WIDTH
    option, height = changing_option(card, rules.words, paper.words), rule_pictures.HEIGHT * scale
    with paper.rect_clip(x, y, picture, height):
        paper.drawing(rule_pictures.vignette(card, option), x, y, scale)
    paper.rect(x, y, picture, height)
    text, gap = paper.words[f"rule.{card}.{option}" if option else f"rule.{card}"], picture / 14
    return max(y + height, paper.paragraph(text, x + picture + gap, y, width - picture - gap, points))


def closing(paper: Paper, rules: Rules, y: float, credit: str) -> None:
    """The options, and the credit."""
    words = paper.words
    for key, is_on in (("rule.option", True), ("paper.variants", False)):
        if names := [words[f"option.{name}"] for name in OPTIONS if (name in rules.words) == is_on]:
            y = paper.paragraph(words[key].format(option=" · ".join(names)), MARGIN, y, paper.epw, 9)
    paper.paragraph(credit, MARGIN, y + 1.5, paper.epw, 7.5)
