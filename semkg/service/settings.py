"""How the service is set up."""

import os
import re
import secrets
from dataclasses import dataclass, field

from semkg.errors import InvalidInput

TOKEN = "SEMKG_TOKEN"


def _token() -> str:
    token = os.environ.get(TOKEN, "").strip()
    if token and not re.fullmatch(r"[!-~]+", token):
        raise InvalidInput(f"{TOKEN} must be ASCII without spaces, since it goes in a header.")
    return token or secrets.token_urlsafe(32)


@dataclass(frozen=True, slots=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8765
    names: tuple[str, ...] = ()  # further host names by which clients may reach it
    max_bytes: int = 100_000_000  # of one request's body
    token: str = field(default_factory=_token, repr=False)

    @property
    def private(self) -> bool:
        """Whether it listens on loopback alone."""
        return self.host in ("localhost", "::1") or self.host.startswith("127.")
