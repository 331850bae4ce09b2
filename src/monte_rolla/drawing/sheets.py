"""The sheets that can be printed. They are named here, below `printing`, so that `app` can list them."""

from typing import Literal

Sheet = Literal["all", "board", "rules", "counters", "lending"]
