"""The two optional rules."""

import re
from dataclasses import dataclass

from monte_rolla.rules.errors import SetupError, quoted, suggestion
from monte_rolla.rules.typed import listed, plain

RULE_WORDS = ("own-capture", "always-reroll")


@dataclass(frozen=True, slots=True)
class Rules:
    own_capture: bool = False
    always_reroll: bool = False

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read `none`, or any of `own-capture` and `always-reroll`."""
        words = listed(re.sub(" ?- ?", "-", plain(text)))
        for word in words:
            if word not in (*RULE_WORDS, "none"):
                hint = suggestion(word, RULE_WORDS) or "; use own-capture, always-reroll or none"
                raise SetupError("bad-rules", f"{quoted(word)} is not a rule{hint}")
        if not words or ("none" in words and len(set(words)) > 1):
            raise SetupError("bad-rules", "give own-capture, always-reroll or both, or else none alone")
        return cls("own-capture" in words, "always-reroll" in words)

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(
            w for w, on in zip(RULE_WORDS, (self.own_capture, self.always_reroll), strict=True) if on
        )

    def __str__(self) -> str:
        return " ".join(self.words) or "none"


PLAIN_RULES = Rules()
