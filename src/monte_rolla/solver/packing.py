"""A solution as a table's file. `bots.table` reads it back."""

import zlib

import numpy as np

from monte_rolla.bots.table import BIAS, SCALE, standing_spaces, table_bytes
from monte_rolla.solver.solving import Solution


def packed_table(solution: Solution) -> bytes:
    """Neighbouring positions differ alike, so differences of differences are small and pack well."""
    fronts, rears = np.tril_indices(len(standing_spaces(solution.board)))
    # The same rear marble in the previous run; past that run's end, its last pair.
    above = (fronts - 1) * fronts // 2 + np.minimum(rears, fronts - 1)

    def pack(chances: np.ndarray) -> bytes:
        row = np.rint(chances * SCALE).astype(np.int64)
        rise = row - np.where(fronts > 0, row[above], 0)
        differences = rise - np.where(rears > 0, np.roll(rise, 1), 0) + BIAS
        planes = differences.astype("<u2").view(np.uint8).reshape(-1, 2).T
        packer = zlib.compressobj(strategy=zlib.Z_RLE)
        return (
            packer.compress(planes[0].tobytes())
            + packer.flush(zlib.Z_BLOCK)
            + packer.compress(planes[1].tobytes())
            + packer.flush()
        )

    return table_bytes(solution.board, solution.rules, solution.residual, map(pack, solution.values))
