"""One device's games and boards, as a file."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from monte_rolla.app.backups import Loaded
from monte_rolla.server.devices import device_of
from monte_rolla.server.routes.common import TEXT_BODY, download
from monte_rolla.server.services import app_of

router = APIRouter(tags=["games"])


@router.get("/backup", response_class=PlainTextResponse)
async def save_backup(request: Request) -> Response:
    export = await app_of(request).backups.save(device_of(request))
    return download(export.text, "text/plain", export.file_name)


@router.post("/backup", openapi_extra=TEXT_BODY)
async def load_backup(request: Request) -> Loaded:
    """Take in a backup's games and boards as this device's own. Nothing is overwritten."""
    return await app_of(request).backups.load(device_of(request), await request.body())
