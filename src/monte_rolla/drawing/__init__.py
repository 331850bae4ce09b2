"""A board's layout and its SVG, for the page and for paper."""
