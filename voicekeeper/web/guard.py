"""What every request must pass: the Host, the Origin, the secret, and limits on size and rate."""

import secrets
import time
from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LARGEST_BODY = 256_000  # a few seconds of sound
_BURST, _A_SECOND = 300, 60
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",  # the address holds the secret
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guard:
    """The secret is the first part of every path, so the page's own relative links carry it."""

    def __init__(self, app: ASGIApp, secret: str, hosts: Collection[str]) -> None:
        self._app, self._secret, self._hosts = app, secret, {host.lower() for host in hosts}
        self._allowance, self._topped_up = float(_BURST), time.monotonic()

    def _too_fast(self) -> bool:
        now = time.monotonic()
        self._allowance = min(_BURST, self._allowance + (now - self._topped_up) * _A_SECOND)
        self._topped_up = now
        if self._allowance < 1:
            return True
        self._allowance -= 1
        return False

    def _objection(self, scope: Scope) -> tuple[int, str] | None:
        headers = Headers(scope=scope)
        host, length = headers.get("host", "").lower(), headers.get("content-length", "0")
        name = host if host.endswith("]") else host.rsplit(":", 1)[0]
        if name.strip("[]") not in self._hosts:
            return 403, "This is not the address that voicekeeper printed."
        own_origin = f"{scope['scheme']}://{host}"
        if headers.get("origin", own_origin).lower() != own_origin:
            return 403, "Other sites may not use the keeper."
        given = scope["path"].removeprefix("/").partition("/")[0]
        if not secrets.compare_digest(given.encode(), self._secret.encode()):
            return 403, "Open the whole address that voicekeeper printed, or scan its QR code."
        if "transfer-encoding" in headers or not length.isdecimal() or int(length) > LARGEST_BODY:
            return 413, f"A message must state its length, of {LARGEST_BODY} bytes at most."
        return (429, "Too many requests. Wait a moment.") if self._too_fast() else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        objection = self._objection(scope)
        app = PlainTextResponse(objection[1], objection[0]) if objection else self._app
        await app(scope, receive, send_with_headers)
