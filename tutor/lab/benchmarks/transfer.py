"""How long the largest progress file takes to import and to export again."""

import gzip
import json
import random
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle
from typing import IO, Any

from tutor.lab.site import temporary_site
from tutor.lab.site_client import SiteClient
from tutor.people.transfer.export import encoded_line
from tutor.people.transfer.reading import FILE_LIMIT, MEGABYTE

HANDS = 15_000
PLAYED_GAMES = 2


def run(scale: float, seed: int) -> None:
    with temporary_site() as site, tempfile.TemporaryFile() as file:
        with SiteClient(site.port) as player:
            hands = _write_copies(_played(player, random.Random(seed)), HANDS * scale, file)
        file.seek(0)
        upload = file.read()
        print(f"{hands:,} hands in {len(upload) / MEGABYTE:.0f} MB", flush=True)
        with SiteClient(site.port) as client:
            started = time.perf_counter()
            status = client.upload("/account/import", upload).status
            print(
                f"Import: status {status} after {time.perf_counter() - started:.0f} s", flush=True
            )
            answer = client.get("/account/export")
            print(f"Export: status {answer.status} after {answer.seconds:.0f} s")
        print(f"Server's peak memory: {site.peak_megabytes():.0f} MB")


def _played(player: SiteClient, rng: random.Random) -> list[dict[str, Any]]:
    """The lines of the export of a few whole games."""
    for _ in range(PLAYED_GAMES):
        game = player.step(None, rng).accepted()
        while game["phase"] != "game_over":
            game = player.step(game, rng).accepted()
    return list(
        map(json.loads, gzip.decompress(player.get("/account/export").content).splitlines())
    )


def _write_copies(lines: list[dict[str, Any]], wanted: float, file: IO[bytes]) -> int:
    """The games again and again under new ids, up to the size limit. Gives the number of hands."""
    rows = hands = 0
    with gzip.GzipFile(fileobj=file, mode="wb", compresslevel=6) as packed:
        packed.write(encoded_line(lines[0]))
        for line in _copies(lines):
            if line["table"] == "games" and (
                hands >= wanted or file.tell() > FILE_LIMIT - MEGABYTE
            ):
                break
            packed.write(encoded_line(line))
            rows, hands = rows + 1, hands + (line["table"] == "hands")
        packed.write(encoded_line({"table": "end", "rows": rows}))
    return hands


def _copies(lines: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    games = [line for line in lines if line.get("table") in ("games", "hands")]
    for number, line in enumerate(cycle(games)):
        yield line | {"origin": f"{number:016x}"} if line["table"] == "games" else line
