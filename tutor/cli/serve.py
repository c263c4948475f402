"""`hearts-tutor serve`: runs the site."""

import argparse
import gc
import logging
import sys
import threading
import webbrowser
from collections.abc import Iterator

from tutor.cli import Commands
from tutor.english import counted

DEFAULT_PORT = 8652
PORTS = range(65536)


def register(commands: Commands) -> None:
    parser = commands.add_parser("serve", help="run the site (the default)")
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="default: %(default)s. With 0.0.0.0, phones on your network can join",
    )
    parser.add_argument("--port", type=port, default=DEFAULT_PORT, help="default: %(default)s")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.set_defaults(run=run)


def port(text: str) -> int:
    if int(text) not in PORTS:
        raise argparse.ArgumentTypeError(f"a port is a number up to {PORTS[-1]}")
    return int(text)


def _get_ready() -> None:
    from tutor.advisor.readiness import warm_up
    from tutor.course.catalogue import site_course
    from tutor.course.puzzles import shipped_puzzles

    # Left to the first request, these would be read once by each of a class that arrives together.
    site_course()
    shipped_puzzles()
    warm_up()
    # All that is loaded by now stays, and looking through it would stall every table at once.
    gc.collect()
    gc.freeze()


def about_own_lessons() -> Iterator[str]:
    from tutor.course.own_lessons import own_course, own_folder

    if folder := own_folder():
        course = own_course(folder)
        lessons, tests = counted(len(course.lessons), "lesson"), counted(len(course.tests), "test")
        yield f"Your own units have {lessons} and {tests}, from {folder}"
        yield from (f"Left out: {fault}" for fault in course.faults)


def run(args: argparse.Namespace) -> None:
    from tutor.store.database import db
    from tutor.store.storage import Storage
    from tutor.web.app import create_app
    from tutor.web.hosting import Hosting
    from tutor.web.network import invitation
    from tutor.web.server import address_of, listen, make_server

    hosting, storage = Hosting.from_environment(args.host), Storage.from_environment()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("tutor").setLevel(logging.INFO if hosting.is_hosted else logging.WARNING)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # Each query and each batch of playouts must win back the interpreter's lock when it ends.
    sys.setswitchinterval(0.001)
    with listen(args.host, args.port) as listener:
        app = create_app(storage, hosting=hosting)
        server = make_server(app, listener, hosting)
        address = address_of(listener)
        about_lessons = list(about_own_lessons())
        threading.Thread(target=_get_ready, daemon=True).start()
        print(f"Hearts Tutor is running at {address} (Ctrl+C stops it)", flush=True)
        print(f"Progress is kept in {storage}", flush=True)
        for line in about_lessons:
            print(line, flush=True)
        if words := invitation(hosting, *listener.getsockname()[:2]):
            print(words, flush=True)
        if not args.no_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.run()
    # Closing folds SQLite's log into the database, so that the one file holds everything.
    with app.app_context():
        db.engine.dispose()
