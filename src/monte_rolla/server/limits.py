"""How much one address may ask of the server."""

import math
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from monte_rolla.app.errors import LimitError
from monte_rolla.server.settings import BURST_SECONDS, UPLOADS_AT_ONCE

_ADDRESSES_KEPT = 50_000


class RateLimit:
    """A token bucket for each address."""

    def __init__(self, rate: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._burst, self._clock = rate, rate * BURST_SECONDS, clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, address: str, cost: float = 1) -> int:
        """0 if the request may go ahead, or else the seconds to wait."""
        now, cost = self._clock(), min(cost, self._burst)
        tokens, then = self._buckets.pop(address, (self._burst, now))
        tokens = min(self._burst, tokens + (now - then) * self._rate)
        allowed = tokens >= cost
        self._buckets[address] = (tokens - cost * allowed, now)
        if len(self._buckets) > _ADDRESSES_KEPT:
            self._buckets.popitem(last=False)
        return 0 if allowed else math.ceil((cost - tokens) / self._rate)


class SocketLimit:
    def __init__(self, most: int) -> None:
        self._most, self._most_an_address = most, max(1, most // 5)
        self._open: Counter[str] = Counter()
        self._total = 0

    def take(self, address: str) -> bool:
        if self._total >= self._most or self._open[address] >= self._most_an_address:
            return False
        self._total += 1
        self._open[address] += 1
        return True

    def release(self, address: str) -> None:
        self._total -= 1
        self._open[address] -= 1
        if not self._open[address]:
            del self._open[address]


class UploadLimit:
    """Each upload may take a good deal of the disk."""

    _count = 0

    @contextmanager
    def one_more(self) -> Iterator[None]:
        if self._count >= UPLOADS_AT_ONCE:
            raise LimitError("too-many-requests", "the server is busy; try again in a moment")
        self._count += 1
        try:
            yield
        finally:
            self._count -= 1
