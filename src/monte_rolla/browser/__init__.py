"""The static site: `app` inside a browser's worker, and the writer of the files that take it there."""
