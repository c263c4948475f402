"""The deck, the units' pictures and the home screen's icons."""

import io
import re
from urllib.parse import urljoin
from xml.etree import ElementTree

import pytest
from PIL import Image

from tutor.course.lesson import UNITS
from tutor.game.cards import DECK
from tutor.web.course_path import Stretch

PIPS = {"T": 10} | {str(count): count for count in range(2, 10)}


@pytest.fixture
def faces(client):
    sprite = ElementTree.fromstring(client.get("/deck.svg").text)
    return {face.get("id"): face for face in sprite}


def pips_of(face):
    places = (
        re.match(r"translate\((\S+) (\S+)\)", pip.get("transform"))
        for pip in face.iterfind("*[@class='pip']")
    )
    return sorted((float(place[1]), float(place[2])) for place in places)


def fetched(client, url):
    with client.get(url) as response:
        assert response.status_code == 200, url
        return response.data


def test_the_deck_has_both_faces_of_every_card(faces):
    assert {"back", *DECK, *(f"{card}-small" for card in DECK)} <= set(faces)


def test_a_number_card_has_its_pips_in_the_usual_pattern_and_a_small_one_has_one(faces):
    for card in (card for card in DECK if card[0] in PIPS):
        pips = pips_of(faces[card])
        assert len(set(pips)) == PIPS[card[0]], card
        assert pips == sorted((100 - x, y) for x, y in pips), card
        # Only a 7 differs when it is turned round.
        assert (pips == sorted((x, round(140 - y, 1)) for x, y in pips)) == (card[0] != "7"), card
        assert len(pips_of(faces[f"{card}-small"])) == 1, card


def test_every_unit_has_a_picture_of_its_own_and_an_unknown_one_gets_the_default(app, client):
    with app.test_request_context():
        urls = [Stretch(slug, 1, "", []).picture for slug in (*UNITS, "not-drawn-yet")]
    assert len({fetched(client, url) for url in urls}) == len(UNITS) + 1


def test_the_manifest_names_icons_of_the_right_sizes_and_pages_that_open(client):
    page = client.get("/rules").text
    url = re.search(r'rel="manifest" href="(.*?)"', page)[1]
    with client.get(url) as response:
        manifest = response.json
    icons = [(urljoin(url, icon["src"]), icon["sizes"]) for icon in manifest["icons"]]
    icons.append((re.search(r'rel="apple-touch-icon" href="(.*?)"', page)[1], "180x180"))
    for source, sizes in icons:
        assert "{}x{}".format(*Image.open(io.BytesIO(fetched(client, source))).size) == sizes
    for path in (manifest["start_url"], *(each["url"] for each in manifest["shortcuts"])):
        assert client.get(path, follow_redirects=True).status_code == 200
