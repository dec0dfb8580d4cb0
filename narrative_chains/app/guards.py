"""What every request passes first: only this computer's user, from the app's own pages."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from extraction.documents.text import MB

HOST = "127.0.0.1"
LARGEST_UPLOAD_MB = 500
TOO_LARGE = f"The limit for one upload is {LARGEST_UPLOAD_MB} MB. Send fewer or smaller files."

_NEEDS_TOKEN = "Open the address that `narrative-chains app` printed, with its token."
# The reports carry their scripts and styles in themselves, so that they also work as files.
_POLICY = (
    "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; media-src 'self'; connect-src 'self'; form-action 'self'; "
    "base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cache-Control": "no-store",  # or a deleted patient would live on in the browser's cache
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """Lets a request through if it has the token, the right Host and Origin, and a stated size.

    The token comes in the address once, and from then on in a cookie.

    Args:
        app: What answers.
        token: The secret of this run.
        port: The port that the server listens on.
    """

    def __init__(self, app: ASGIApp, token: str, port: int) -> None:
        self._app, self._token = app, token
        self._hosts = {f"{HOST}:{port}", f"localhost:{port}"}
        self._cookie = f"narrative-chains-{port}"  # all ports of a host share its cookies

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        brings_token = self._is_token(request.query_params.get("token"))

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if brings_token:
                    cookie = f"{self._cookie}={self._token}; HttpOnly; Path=/; SameSite=Strict"
                    headers.append("Set-Cookie", cookie)
            await send(message)

        answer = self._refusal(request, brings_token) or self._app
        await answer(scope, receive, send_with_headers)

    def _refusal(self, request: Request, brings_token: bool) -> Response | None:
        headers = request.headers
        if headers.get("host") not in self._hosts:
            return PlainTextResponse(f"This server answers only at {HOST}.", 403)
        origin = f"http://{headers['host']}"
        # A page on another port of this computer counts as the same site, and gets the cookie sent.
        is_ours = headers.get("sec-fetch-site", "none") in ("none", "same-origin")
        if headers.get("origin", origin) != origin or not (is_ours or brings_token):
            return PlainTextResponse(f"This came from another site. {_NEEDS_TOKEN}", 403)
        if not (brings_token or self._is_token(request.cookies.get(self._cookie))):
            return PlainTextResponse(_NEEDS_TOKEN, 403)
        if "transfer-encoding" in headers:
            return PlainTextResponse("An upload must state its size.", 411)
        if int(headers.get("content-length", 0)) > LARGEST_UPLOAD_MB * MB:
            return PlainTextResponse(TOO_LARGE, 413)
        return None

    def _is_token(self, given: str | None) -> bool:
        return secrets.compare_digest((given or "").encode(), self._token.encode())
