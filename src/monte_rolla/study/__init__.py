"""Questions about games and boards, answered in plain Python: advice, hints, reviews and trials."""
