"""What changes when the site serves other people's computers."""

import ipaddress
import os
import re
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlsplit

from flask import request

from tutor.errors import BadInput

PUBLIC_URL = "HEARTS_TUTOR_PUBLIC_URL"
SITE_ADDRESS = r"https?://([\w.-]+|\[[\w:.]+\])(:\d{1,5})?/?"


@dataclass(frozen=True)
class Hosting:
    """`host` is where the server listens. `public_url` is a reverse proxy's address, if any."""

    host: str = "127.0.0.1"
    public_url: str | None = None

    @classmethod
    def from_environment(cls, host: str = "127.0.0.1") -> Self:
        url = os.environ.get(PUBLIC_URL, "").strip() or None
        if url and not _is_site_address(url):
            raise BadInput(
                "bad_public_url",
                f"{PUBLIC_URL} must be an address with no path, such as https://hearts.example.org",
            )
        return cls(host, url)

    @property
    def is_hosted(self) -> bool:
        return bool(self.public_url) or not is_loopback(self.host)

    @property
    def is_secure(self) -> bool:
        return urlsplit(self.public_url or "").scheme == "https"

    def check_host(self) -> None:
        """Stops another site from reaching this one by pointing its own name at our address.

        Flask's TRUSTED_HOSTS cannot match IPv6. A server on a classroom's network takes any name,
        since it cannot know its own.
        """
        name = _name_in(f"//{request.host}")
        if self.public_url:
            is_ours = is_loopback(name) or name == _name_in(self.public_url)
        else:
            is_ours = is_loopback(name) or self.is_hosted
        if not is_ours and request.endpoint != "health.health":
            raise BadInput(
                "unknown_host", f"This site does not answer to that name. Set {PUBLIC_URL} to it."
            )


def _name_in(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _is_site_address(url: str) -> bool:
    return bool(_name_in(url) and re.fullmatch(SITE_ADDRESS, url))
