"""The parts that are installed on request."""

from monte_rolla.rules import MonteRollaError


def missing_extra(purpose: str, extra: str) -> MonteRollaError:
    how = f"in the project's folder, run: pip install '.[{extra}]' (or: python3 run.py --with {extra})"
    return MonteRollaError("missing-extra", f"{purpose} needs the extra '{extra}'; {how}")
