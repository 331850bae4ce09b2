import shlex
from pathlib import Path
from typing import Annotated

import typer

from monte_rolla.cli.output import console


def site(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder, or one that it wrote before.")],
) -> None:
    """Write the game as static files, for any plain web host. Opened once, it plays with no network."""
    from monte_rolla.browser.site import write_site

    size = write_site(folder)
    console.print(f"Wrote the site to {folder} ({size / 1e6:.0f} MB).")
    console.print("Put it at any https address. To try it here, run this and open http://localhost:8000/")
    console.print(f"  python3 -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(folder))}")
