"""What changes when the site serves other people's computers."""

import ipaddress
import os
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlsplit

from tutor.game.errors import BadInput

PUBLIC_URL = "HEARTS_TUTOR_PUBLIC_URL"
LOCAL_NAMES = ("localhost", "127.0.0.1", "[::1]")


@dataclass(frozen=True)
class Hosting:
    """`host` is where the server listens. `public_url` is a reverse proxy's address, if any."""

    host: str = "127.0.0.1"
    public_url: str | None = None

    @classmethod
    def from_environment(cls, host: str = "127.0.0.1") -> Self:
        url = os.environ.get(PUBLIC_URL) or None
        if url and not _is_site_address(url):
            raise BadInput(
                "bad_public_url",
                f"{PUBLIC_URL} must be an address with no path, such as https://hearts.example.org",
            )
        return cls(host, url)

    @property
    def is_hosted(self) -> bool:
        return bool(self.public_url) or not _is_loopback(self.host)

    @property
    def is_secure(self) -> bool:
        return urlsplit(self.public_url or "").scheme == "https"

    @property
    def trusted_hosts(self) -> list[str] | None:
        """None allows any name, since a server on a classroom network cannot know its own."""
        if self.public_url:
            return [str(urlsplit(self.public_url).hostname), *LOCAL_NAMES]
        return None if self.is_hosted else [self.host, *LOCAL_NAMES]


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _is_site_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.path in ("", "/")
