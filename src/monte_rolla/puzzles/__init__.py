"""Puzzles: these marbles, these dice, get both of yours to the sea."""
