"""Kill the server again and again under load, on each database, and audit the games.

python -m scripts.kill_servers [--kills 100]
"""

import argparse
import sys
import tempfile
from pathlib import Path

from harness.kills import kill_under_load
from harness.postgres import Postgres


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    kills, faults = parser.parse_args().kills, 0
    with tempfile.TemporaryDirectory() as home, Postgres() as postgres:
        setups = {"SQLite": (f"sqlite:///{home}/games.sqlite", 1), "PostgreSQL": (postgres.new_database(), 2)}
        for name, (url, processes) in setups.items():
            audit = kill_under_load(Path(home), url, processes, kills)
            print(f"{name}, {kills} kills: {audit}", flush=True)
            faults += audit.lost + audit.doubled + audit.stuck
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
