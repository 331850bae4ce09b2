"""A game's actions have no gap and one history. Invitations that hand saved work to a device.

Each step can be repeated, since reloading an older dump brings this migration round again.
"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_FOLLOWS = """NEW.seq = 1 OR EXISTS (
    SELECT 1 FROM actions WHERE game = NEW.game AND seq = NEW.seq - 1 AND seq > 0
    AND (checksum IS NULL OR checksum = NEW.follows))"""
_REFUSAL = "'an action must follow the one before it'"


def upgrade() -> None:
    _set_aside_strays()
    op.add_column("actions", sa.Column("follows", sa.BigInteger))
    op.add_column("actions", sa.Column("checksum", sa.BigInteger))
    if op.get_bind().dialect.name == "sqlite":
        op.execute(
            f"CREATE TRIGGER unbroken_log BEFORE INSERT ON actions WHEN NOT ({_FOLLOWS}) "
            f"BEGIN SELECT RAISE(ABORT, {_REFUSAL}); END"
        )
    else:
        op.execute(
            "CREATE OR REPLACE FUNCTION unbroken_log() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
            f"IF NOT ({_FOLLOWS}) THEN RAISE check_violation USING MESSAGE = {_REFUSAL}; END IF; "
            "RETURN NEW; END $$"
        )
        op.execute(
            "CREATE TRIGGER unbroken_log BEFORE INSERT ON actions "
            "FOR EACH ROW EXECUTE FUNCTION unbroken_log()"
        )
    op.execute("DROP TABLE IF EXISTS handovers")
    op.create_table(
        "handovers",
        sa.Column("ticket", sa.String(64), primary_key=True),
        sa.Column("work", sa.Text, nullable=False),
        sa.Column("expires", sa.BigInteger, nullable=False),
    )


def _set_aside_strays() -> None:
    """Actions past a gap cannot be played. They stay, under negative numbers, until their game is deleted."""
    connection = op.get_bind()
    broken = sa.text("SELECT game FROM actions GROUP BY game HAVING max(seq) > count(*)")
    for game in connection.scalars(broken).all():
        numbers = set(
            connection.scalars(sa.text("SELECT seq FROM actions WHERE game = :game"), {"game": game})
        )
        gap = min(set(range(1, len(numbers) + 1)) - numbers)
        set_aside = sa.text("UPDATE actions SET seq = -seq WHERE game = :game AND seq > :gap")
        connection.execute(set_aside, {"game": game, "gap": gap})
