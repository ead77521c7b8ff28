"""What every request must pass: it comes from this page, and from someone who has signed in."""

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler, Middleware
from yarl import URL

from .accounts import Accounts

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Server": "saywhen",
}


def origin_of(request: web.Request) -> URL:
    """Our address as the browser has it, also behind a proxy that adds HTTPS."""
    scheme = "https" if request.headers.get("X-Forwarded-Proto") == "https" else "http"
    try:
        return URL(f"{scheme}://{request.host}").origin()
    except ValueError:
        raise web.HTTPBadRequest(text="The request names no valid host.") from None


def cookie_name(request: web.Request, purpose: str = "session") -> str:
    """Browsers share cookies between the ports of a host, and a host may run two satellites."""
    return f"saywhen-{purpose}-{origin_of(request).port}"


def session_of(request: web.Request) -> str:
    return request.cookies.get(cookie_name(request), "")


def is_leaving(request: web.Request) -> bool:
    """The page signs out by setting a cookie, which it can do while we are away."""
    return cookie_name(request, "leaving") in request.cookies


def guard(accounts: Accounts) -> Middleware:
    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        if _is_foreign(request):
            raise web.HTTPForbidden(text="Requests from other sites are refused.")
        if is_leaving(request):
            await accounts.dismiss(session_of(request))
        is_open = request.path == "/sign-in" or request.path.startswith("/static/")
        if not is_open and await accounts.visitor(session_of(request)) is None:
            if request.path == "/":
                raise web.HTTPSeeOther("/sign-in")
            raise web.HTTPUnauthorized(text="Sign in first, at /sign-in.")
        return await handler(request)

    return check


def _is_foreign(request: web.Request) -> bool:
    """Another site may link to us, as Home Assistant does after signing in, and nothing more."""
    headers = request.headers
    if hdrs.ORIGIN in headers:
        return headers[hdrs.ORIGIN] != str(origin_of(request))
    if request.method not in (hdrs.METH_GET, hdrs.METH_HEAD) or hdrs.UPGRADE in headers:
        return True
    elsewhere = headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    return elsewhere and headers.get("Sec-Fetch-Dest") != "document"


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers[hdrs.CACHE_CONTROL] = "no-cache" if request.path.startswith("/static/") else "no-store"
