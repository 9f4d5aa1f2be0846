"""The routes. The work runs in threads, so that the server always answers."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from worksheets import fonts
from worksheets.core import limits
from worksheets.core.errors import Refusal, message, refusal
from worksheets.web import drafts, saved
from worksheets.web.catalogue import catalogue, thumbnail
from worksheets.web.guard import LocalOnly
from worksheets.web.wording import worded
from worksheets.words import LANGUAGES

_STATIC = Path(__file__).parent / "static"
_DRAFT_BYTES = limits.CONFIG_BYTES + limits.ROSTER_BYTES
# Stated here, since Windows' registry may hold wrong ones, which browsers then refuse to run or show.
_MEDIA_TYPES = {
    ".pdf": "application/pdf",
    ".json": "application/json",
    ".yaml": "application/yaml",
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


def _language(request: Request) -> str:
    asked = request.query_params.get("language", "")
    return asked if asked in LANGUAGES else "en"


async def _body(request: Request, limit: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise refusal(
                "file_too_large", file=request.query_params.get("name", "…"), limit=limit // limits.MEGABYTE
            )
    return bytes(body)


async def _draft(request: Request) -> drafts.Draft:
    is_record = request.query_params.get("kind") == "record"
    return drafts.Draft(await _body(request, limits.RECORD_BYTES if is_record else _DRAFT_BYTES))


async def _index(request: Request) -> Response:
    return FileResponse(_STATIC / "index.html", media_type=_MEDIA_TYPES[".html"])


async def _catalogue(request: Request) -> Response:
    return JSONResponse(await run_in_threadpool(catalogue, _language(request)))


async def _thumbnail(request: Request) -> Response:
    png = await run_in_threadpool(thumbnail, request.path_params["preset"], _language(request))
    return Response(png, media_type="image/png")


async def _preview(request: Request) -> Response:
    draft, page = await _draft(request), request.query_params.get("page", "")
    index = int(page) if page.isascii() and page.isdigit() and len(page) < 9 else 0
    return JSONResponse(await run_in_threadpool(drafts.preview, draft, index, _language(request)))


async def _download(request: Request) -> Response:
    name, data = await run_in_threadpool(drafts.download, await _draft(request), request.path_params["part"])
    disposition = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
    return Response(data, media_type=_MEDIA_TYPES[Path(name).suffix], headers=disposition)


async def _open(request: Request) -> Response:
    name = request.query_params.get("name", "")
    data = await _body(
        request, limits.RECORD_BYTES if name.lower().endswith(".json") else limits.CONFIG_BYTES
    )
    return JSONResponse(await run_in_threadpool(saved.opened, data, name))


async def _roster(request: Request) -> Response:
    data = await _body(request, limits.ROSTER_BYTES)
    return JSONResponse(
        await run_in_threadpool(saved.class_list, data, dict(request.query_params), _language(request))
    )


def _answering(handler: Callable[[Request], Awaitable[Response]]) -> Callable[[Request], Awaitable[Response]]:
    async def answer(request: Request) -> Response:
        try:
            return await handler(request)
        except Refusal as refused:
            return JSONResponse({"mistakes": worded(refused.errors, _language(request))}, 422)
        except MemoryError:
            return JSONResponse({"mistakes": worded([message("out_of_memory")], _language(request))}, 422)
        except ClientDisconnect:  # the page was closed or reloaded
            return Response(status_code=400)

    return answer


class _Static(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if media_type := _MEDIA_TYPES.get(Path(path).suffix):
            response.headers["Content-Type"] = media_type
        return response


def create_app() -> Starlette:
    routes = [
        Route("/", _index),
        Route("/api/catalogue", _answering(_catalogue)),
        Route("/api/thumbnail/{preset}", _answering(_thumbnail)),
        Route("/api/preview", _answering(_preview), methods=["POST"]),
        Route("/api/download/{part}", _answering(_download), methods=["POST"]),
        Route("/api/open", _answering(_open), methods=["POST"]),
        Route("/api/roster", _answering(_roster), methods=["POST"]),
        Mount("/static", _Static(directory=_STATIC)),
        Mount("/fonts", _Static(directory=fonts.FILES)),
    ]
    return Starlette(routes=routes, middleware=[Middleware(LocalOnly)])
