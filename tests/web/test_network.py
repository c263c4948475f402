"""What `serve` tells other devices. The network is a stand-in, so no real socket is opened."""

import io
import socket
import sys
from unittest.mock import MagicMock

import pytest
import segno

from tutor.web import network
from tutor.web.hosting import Hosting

DARK_HALVES = {"█": (0, 0), "▀": (0, 1), "▄": (1, 0), " ": (1, 1)}


@pytest.fixture(autouse=True)
def system(monkeypatch):
    fake = MagicMock(AF_INET=socket.AF_INET, AF_INET6=socket.AF_INET6)
    fake.probe = fake.socket.return_value.__enter__.return_value
    fake.probe.getsockname.return_value = ("192.168.1.23", 50000)
    monkeypatch.setattr(network, "socket", fake)
    return fake


def lines_for(host, public_url=None):
    return network.invitation(Hosting(host, public_url), host, 8652).split("\n")


def test_a_site_for_this_computer_alone_invites_nobody():
    assert lines_for("127.0.0.1") == lines_for("::1") == [""]


def test_on_every_interface_it_gives_the_computers_own_address_and_its_code():
    words, *drawn = lines_for("0.0.0.0")
    assert words.endswith(" http://192.168.1.23:8652")
    squares = [[DARK_HALVES[sign][half] for sign in line] for line in drawn for half in (0, 1)]
    wanted = [list(row) for row in segno.make_qr("http://192.168.1.23:8652").matrix_iter()]
    assert squares[: len(wanted)] == wanted


@pytest.mark.parametrize(
    ("host", "public_url", "address"),
    [
        ("10.0.0.7", None, "http://10.0.0.7:8652"),
        ("fd00::7", None, "http://[fd00::7]:8652"),
        ("127.0.0.1", "https://hearts.example.org", "https://hearts.example.org"),
    ],
)
def test_an_address_that_was_given_is_the_one_to_use(host, public_url, address):
    assert lines_for(host, public_url)[0].endswith(f" {address}")


def test_a_network_with_no_way_out_is_found_by_the_computers_name(system):
    system.probe.connect.side_effect = OSError
    found = [(0, 0, 0, "", (host, 0)) for host in ("127.0.1.1", "10.1.2.3")]
    system.getaddrinfo.return_value = found
    assert lines_for("0.0.0.0")[0].endswith(" http://10.1.2.3:8652")
    system.getaddrinfo.return_value = found[:1]
    (words,) = lines_for("0.0.0.0")
    assert "could not be found" in words and "8652" in words


def test_a_name_that_leads_to_this_computer_alone_is_not_offered_to_phones():
    assert "127.0.1.1" not in network.invitation(Hosting("my-laptop"), "127.0.1.1", 8652)


def test_output_that_cannot_show_blocks_gets_the_address_alone(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding="cp1252"))
    assert len(lines_for("0.0.0.0")) == 1
