"""The `monte-rolla` command. Each command has a module, and imports what is slow only when it runs."""


def main() -> None:
    from monte_rolla.cli.app import run

    run()
