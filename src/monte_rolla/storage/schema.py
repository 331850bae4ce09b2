"""The tables as the latest migration leaves them. Times are whole seconds since 1970."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, MetaData, String, Table, Text

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("setup", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    # No starter means that the game belongs to the server's own machine.
    Column("starter", String(64), index=True),
)

actions = Table(
    "actions",
    metadata,
    Column("game", String(32), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    # From 1, with no gap. Below 0 are actions that release 1.0.0 stored past a gap, which nothing reads.
    Column("seq", Integer, primary_key=True),
    Column("body", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    # The checksum of the game's actions before this one, and with it; null in rows from release 1.0.0.
    # A trigger refuses a row that does not follow the one before.
    Column("follows", BigInteger),
    Column("checksum", BigInteger),
)

guests = Table(
    "guests",
    metadata,
    Column("game", String(32), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("device", String(64), primary_key=True, index=True),
)

boards = Table(
    "boards",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("device", String(64), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("line", Text, nullable=False),
    Column("saved", BigInteger, nullable=False),
)

families = Table(
    "families",
    metadata,
    Column("owner", String(64), primary_key=True),
    Column("kind", String(16), primary_key=True),
    Column("name", String(32), primary_key=True),
    Column("part", String(32), primary_key=True),
    Column("body", Text, nullable=False),
    Index("ix_families_kind_name", "kind", "name"),
)

handovers = Table(
    "handovers",
    metadata,
    Column("ticket", String(64), primary_key=True),
    Column("work", Text, nullable=False),
    Column("expires", BigInteger, nullable=False),
)
