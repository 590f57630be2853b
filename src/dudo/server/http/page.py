"""Serving the built page."""

import gzip
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

BUILT = Path(__file__).parents[1] / "static"

SCREENS = ("/", "/bots", "/cup", "/odds", "/guide", "/g/{id}", "/t/{code}", "/t/{code}/{screen}")

# Not from `mimetypes`, which on Windows takes them from a registry that other programs rewrite.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}
_GUARDS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; worker-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Vary": "Accept-Encoding",
}


class _File(NamedTuple):
    plain: bytes
    zipped: bytes
    media_type: str


class Page:
    """The page's few files, held in memory. Those under `assets/` are named by their content."""

    def __init__(self, folder: Path = BUILT) -> None:
        self._files = {}
        for path in folder.rglob("*"):
            if path.suffix in _TYPES:
                plain = path.read_bytes()
                name = path.relative_to(folder).as_posix()
                self._files[name] = _File(plain, gzip.compress(plain), _TYPES[path.suffix])
        self.version = (folder / "version").read_text("utf-8")

    def routes(self) -> list[Route]:
        screens = [Route(path, self._screen) for path in SCREENS]
        files = ("/worker.js", "/licenses.txt", "/assets/{name}")
        return [*screens, *(Route(path, self._file) for path in files)]

    async def _screen(self, request: Request) -> Response:
        return self._answer(request, "index.html")

    async def _file(self, request: Request) -> Response:
        return self._answer(request, request.url.path.removeprefix("/"))

    def _answer(self, request: Request, name: str) -> Response:
        file = self._files.get(name)
        if file is None:
            return Response("Not Found", 404, media_type="text/plain")
        lasting = name.startswith("assets/")
        cache = "public, max-age=31536000, immutable" if lasting else "no-cache"
        headers = {**_GUARDS, "Cache-Control": cache}
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return Response(file.plain, headers=headers, media_type=file.media_type)
        headers["Content-Encoding"] = "gzip"
        return Response(file.zipped, headers=headers, media_type=file.media_type)
