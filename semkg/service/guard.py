"""Who may ask. Every request passes here before any of its body is read."""

import ipaddress
import re
import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from semkg.service.failures import refusal, too_large
from semkg.service.settings import TOKEN, Settings

_PUBLIC = re.compile(r"/|/health|/static/[\w.-]+")  # none of these holds a user's data
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::\d+)?")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._settings = app, settings
        self._names = {name.lower() for name in ("localhost", settings.host, *settings.names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refused = self._refusal(scope) if scope["type"] == "http" else None
        await (refused or self._app)(scope, receive, with_headers)

    def _refusal(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if not self._is_ours(host):
            return refusal(
                403, f"This service is not {host!r}. Allow that name with `--allow-host`."
            )
        origin = headers.get("origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return refusal(403, f"A page from {origin!r} may not use this service.")
        if not _PUBLIC.fullmatch(scope["path"]) and not self._has_token(headers):
            return refusal(
                401,
                "Send `Authorization: Bearer TOKEN`, with the token that `semkg serve` printed "
                f"or was given in {TOKEN}.",
                {"WWW-Authenticate": "Bearer"},
            )
        if int(headers.get("content-length", 0)) > self._settings.max_bytes:
            return refusal(413, too_large(self._settings))
        return None

    def _is_ours(self, host: str) -> bool:
        """Another site can point a name of its own at this machine, but has no address here."""
        if not (match := _HOST.fullmatch(host)):
            return False
        name = match[1] or match[2]
        if name in self._names:
            return True
        try:
            address = ipaddress.ip_address(name)
        except ValueError:
            return False
        return address.is_loopback or not self._settings.private

    def _has_token(self, headers: Headers) -> bool:
        scheme, _, token = headers.get("authorization", "").partition(" ")
        same = secrets.compare_digest(token.strip().encode(), self._settings.token.encode())
        return same and scheme.lower() == "bearer"
