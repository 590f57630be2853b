"""Serving the built page."""

import gzip
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dudo.server.http.languages import browsers_language

BUILT = Path(__file__).parents[1] / "static"

SCREENS = ("/", "/bots", "/cup", "/odds", "/guide", "/g/{id}", "/t/{code}", "/t/{code}/{screen}")

# Not from `mimetypes`, which on Windows takes them from a registry that other programs rewrite.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".ftl": "text/plain",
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
        self._files = {
            path.relative_to(folder).as_posix(): _file(path.read_bytes(), path.suffix)
            for path in folder.rglob("*")
            if path.suffix in _TYPES
        }
        self._index = (folder / "index.html").read_text("utf-8")
        self.version = (folder / "version").read_text("utf-8")

    def routes(self) -> list[Route]:
        screens = [Route(path, self._screen) for path in SCREENS]
        files = ("/worker.js", "/licenses.txt", "/assets/{name}")
        return [*screens, *(Route(path, self._stored) for path in files)]

    async def _screen(self, request: Request) -> Response:
        # Named here, the reader's words come beside the script and not after it.
        index = self._index.replace("{words}", self._asset(f"words-{browsers_language(request)}"))
        answer = _answer(request, _file(index.encode(), ".html"), "no-cache")
        answer.headers.add_vary_header("Accept-Language")
        return answer

    async def _stored(self, request: Request) -> Response:
        name = request.url.path.removeprefix("/")
        if name not in self._files:
            return Response("Not Found", 404, media_type="text/plain")
        lasting = name.startswith("assets/")
        cache = "public, max-age=31536000, immutable" if lasting else "no-cache"
        return _answer(request, self._files[name], cache)

    def _asset(self, stem: str) -> str:
        return next(f"/{name}" for name in self._files if name.startswith(f"assets/{stem}-"))


def _file(plain: bytes, suffix: str) -> _File:
    return _File(plain, gzip.compress(plain), _TYPES[suffix])


def _answer(request: Request, file: _File, cache: str) -> Response:
    headers = {**_GUARDS, "Cache-Control": cache}
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(file.plain, headers=headers, media_type=file.media_type)
    headers["Content-Encoding"] = "gzip"
    return Response(file.zipped, headers=headers, media_type=file.media_type)
