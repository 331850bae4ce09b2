"""The tables as the latest migration leaves them. Times are whole seconds since 1970."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, MetaData, String, Table, Text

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
    Column("seq", Integer, primary_key=True),
    Column("body", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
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
