"""Serving the built page."""

import fnmatch
import gzip
from functools import partial
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dudo.server.http.languages import browsers_language
from dudo.server.http.preview import preview_tags

BUILT = Path(__file__).parents[1] / "static"

SCREENS = (
    "/",
    "/bots",
    "/cup",
    "/odds",
    "/odds/{game}",
    "/guide",
    "/clubs",
    "/c/{club}",
    "/c/{club}/{within:path}",
    "/games",
    "/puzzles",
    "/g/{id}",
    "/t/{code}",
    "/t/{code}/{screen}",
)

# Not from `mimetypes`, which on Windows takes them from a registry that other programs rewrite.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
    ".ftl": "text/plain",
    ".txt": "text/plain",
}
_GUARDS = {"X-Content-Type-Options": "nosniff", "Vary": "Accept-Encoding"}
_POLICIES = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
}
_LASTING = {"Cache-Control": "public, max-age=31536000, immutable"}
_FRESH = {"Cache-Control": "no-cache"}


class _File(NamedTuple):
    plain: bytes
    zipped: bytes | None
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

    def routes(self, public_url: str | None) -> list[Route]:
        screens = [Route(path, partial(self._screen, public_url)) for path in SCREENS]
        files = ("/worker.js", "/app.webmanifest", "/licenses.txt", "/assets/{name}")
        return [*screens, *(Route(path, self._stored) for path in files)]

    async def _screen(self, public_url: str | None, request: Request) -> Response:
        # Named here, the reader's words come beside the script and not after it.
        catalog = self._asset(f"words-{browsers_language(request)}.ftl")
        index = self._index.replace("{words}", catalog)
        index = index.replace("<!-- preview -->", preview_tags(request, public_url, self._asset))
        answer = _answer(request, _file(index.encode(), ".html"), _FRESH | _POLICIES)
        answer.headers.add_vary_header("Accept-Language")
        if "club" in request.path_params:
            # A link that is pasted somewhere public must not put the club in a search engine.
            answer.headers["X-Robots-Tag"] = "noindex, nofollow"
        return answer

    async def _stored(self, request: Request) -> Response:
        name = request.url.path.removeprefix("/")
        if name not in self._files:
            return Response("Not Found", 404, media_type="text/plain")
        lasting = name.startswith("assets/")
        # A browser heeds the policies only of a document or a worker. An SVG can open as the first.
        policies = {} if lasting and not name.endswith(".svg") else _POLICIES
        return _answer(request, self._files[name], (_LASTING if lasting else _FRESH) | policies)

    def _asset(self, name: str) -> str:
        """The path of a file, with the hash that the build has put into its name."""
        pattern = "assets/" + name.replace(".", "-*.")
        return "/" + fnmatch.filter(self._files, pattern)[0]


def _file(plain: bytes, suffix: str) -> _File:
    return _File(plain, None if suffix == ".png" else gzip.compress(plain), _TYPES[suffix])


def _answer(request: Request, file: _File, own: dict[str, str]) -> Response:
    headers = _GUARDS | own
    if file.zipped is None or "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(file.plain, headers=headers, media_type=file.media_type)
    headers["Content-Encoding"] = "gzip"
    return Response(file.zipped, headers=headers, media_type=file.media_type)
