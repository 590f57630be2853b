"""Which of the page's languages a request is likeliest to want."""

from starlette.requests import Request

from dudo.words.catalog import LANGUAGES


def browsers_language(request: Request) -> str:
    """Browsers list the best first, and the page chooses from the same list."""
    listed = request.headers.get("accept-language", "").lower().split(",")
    tags = (each.partition(";")[0].partition("-")[0].strip() for each in listed)
    return next((tag for tag in tags if tag in LANGUAGES), "en")


def links_language(request: Request) -> str:
    """A messenger's crawler speaks for no reader, so the link may say the sender's language."""
    named = request.query_params.get("lang", "")
    return named if named in LANGUAGES else browsers_language(request)
