"""Telling other devices where the site is: its address on the network, and a QR code of it."""

import io
import ipaddress
import socket
import sys
from contextlib import suppress
from urllib.parse import urlsplit

import segno

from tutor.web.hosting import Hosting, is_loopback
from tutor.web.server import url_of

# Addresses set aside for documentation, so that the way to them is the computer's usual way out.
NOWHERE = {socket.AF_INET: "192.0.2.1", socket.AF_INET6: "2001:db8::1"}
EVERY_NETWORK = ("0.0.0.0", "::")
WHITE_ON_BLACK, USUAL_COLOURS = "\x1b[97;40m", "\x1b[0m"


def invitation(hosting: Hosting, host: str, port: int) -> str:
    """What to print for a server bound to that host and port. Nothing, if it is not shared."""
    if not hosting.is_hosted:
        return ""
    address = hosting.public_url or _address_for_others(host, port)
    if not address:
        return (
            "This computer's address on the network could not be found. "
            f"Look it up in the network settings, and use it with port {port}."
        )
    return f"On a phone or another computer, open {address}\n{_qr_code(address)}".rstrip("\n")


def address_for_phones(hosting: Hosting, seen_at: str) -> str | None:
    """For a page that was opened at `seen_at`. None if no other device can reach the site."""
    if not hosting.is_hosted:
        return None
    seen = urlsplit(seen_at)
    is_local = is_loopback(seen.hostname or "") or seen.hostname in EVERY_NETWORK
    if hosting.public_url or not is_local:
        return (hosting.public_url or seen_at).rstrip("/")
    if hosting.host not in EVERY_NETWORK:
        return None
    return _address_for_others(hosting.host, seen.port or 80)


def qr_picture(address: str) -> str:
    """As the source of an image."""
    return segno.make_qr(address, error="m").svg_data_uri(light="#fff", omitsize=True)


def _address_for_others(host: str, port: int) -> str | None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    hosts = _own_addresses(family) if ipaddress.ip_address(host).is_unspecified else [host]
    return next((url_of(each, port) for each in hosts if _is_reachable(each)), None)


def _own_addresses(family: socket.AddressFamily) -> list[str]:
    # Connecting a datagram socket sends nothing. It only has the system choose an address of ours.
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect((NOWHERE[family], 9))
        return [probe.getsockname()[0]]
    # A classroom's network may have no way out.
    with suppress(OSError, UnicodeError):
        return [str(each[4][0]) for each in socket.getaddrinfo(socket.gethostname(), None, family)]
    return []


def _is_reachable(host: str) -> bool:
    address = ipaddress.ip_address(host)
    # A browser cannot open an IPv6 address that holds only on one link.
    return not (address.is_loopback or (address.version == 6 and address.is_link_local))


def _qr_code(address: str) -> str:
    """Empty where the output cannot show it."""
    drawn = io.StringIO()
    segno.make_qr(address).terminal(drawn, compact=True)
    lines = drawn.getvalue().splitlines()
    try:
        drawn.getvalue().encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return ""
    # The blocks are the code's light squares. Windows' old console is dark, and knows no colours.
    if sys.stdout.isatty() and sys.platform != "win32":
        lines = [f"{WHITE_ON_BLACK}{line}{USUAL_COLOURS}" for line in lines]
    return "\n".join(lines)
