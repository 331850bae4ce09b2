"""The `monte-rolla` command. Each command has a module, and imports what is slow only when it runs."""

import sys


def main() -> None:
    try:
        from monte_rolla.cli.app import run

        run()
    except KeyboardInterrupt:
        sys.exit(130)
