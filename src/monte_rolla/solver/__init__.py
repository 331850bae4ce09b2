"""Solving and bulk simulation. The only home of Numba, which comes with the extra `solver`."""
