"""Database failures, in words that a parent can act on."""

from sqlalchemy.exc import DBAPIError

from monte_rolla.rules import MonteRollaError


class StorageError(MonteRollaError):
    """The database could not be read or written. What it held before is unchanged."""


_CAUSES = {
    "disk-full": "the disk is full; free some space and try again",
    "database-unwritable": "it cannot be written; check the disk's free space and the folder's permissions",
    "database-damaged": "it is damaged, and was left as it is; move it aside, then restore a backup",
    "database-unavailable": "it is not answering; try again in a moment",
}
# SQLite's primary result codes, and PostgreSQL's SQLSTATEs.
_CODES = {
    **dict.fromkeys(("SQLITE_FULL", "53100"), "disk-full"),
    **dict.fromkeys(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_IOERR"), "database-unwritable"),
    **dict.fromkeys(("SQLITE_PERM", "25006", "42501"), "database-unwritable"),
    **dict.fromkeys(("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002"), "database-damaged"),
}


def storage_error(code: str, where: str, detail: str = "") -> StorageError:
    return StorageError(code, f"cannot use {where}: {_CAUSES[code]}" + (f" ({detail})" if detail else ""))


def explained(error: Exception, where: str, with_detail: bool = False) -> StorageError:
    """The driver's own words can hold names and addresses, so only start-up asks for them."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    name = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    code = _CODES.get("_".join(name.split("_")[:2]), "database-unavailable")
    return storage_error(code, where, str(cause).partition("\n")[0] if with_detail else "")
