"""The app factory."""

import importlib
import mimetypes
import pkgutil
from datetime import timedelta
from typing import Any

from flask import Flask, Response, g, request
from flask_wtf.csrf import CSRFProtect

from tutor.game.levels import TABLES
from tutor.game.scoring import JACK_POINTS, MOON_POINTS
from tutor.paths import resource_folder
from tutor.people.classes.codes import CodeGuesses
from tutor.services import Services
from tutor.store.damage import Damaged
from tutor.store.database import db
from tutor.store.embedded import configure_connections
from tutor.store.settings import Settings, settings_of
from tutor.store.storage import Storage, cookie_secret
from tutor.store.upgrades import upgrade
from tutor.web import api, pages
from tutor.web.admission import admit_at_the_door
from tutor.web.bodies import BODY_LIMIT, keep_json_body
from tutor.web.cookie import AgelessCookies
from tutor.web.errors import DATABASE_DOWN, handle_errors
from tutor.web.headers import compress, secure
from tutor.web.hosting import Hosting
from tutor.web.rate_limits import limit_rates
from tutor.web.request_log import log_requests
from tutor.web.table_words import table_note
from tutor.web.visitor import (
    current_account,
    current_learner,
    keep_cookie,
    was_signed_out,
)

# The longest that browsers allow. Every visit starts it again.
COOKIE_LIFE = timedelta(days=400)


def create_app(
    storage: Storage, services: Services | None = None, hosting: Hosting | None = None
) -> Flask:
    """Upgrades the database first. Raises StorageError if it cannot be used."""
    hosting = hosting or Hosting()
    upgrade(storage)
    # Some Windows registries call this text/plain, and browsers then refuse the modules.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(
        __name__,
        static_folder=resource_folder("static"),
        template_folder=resource_folder("templates"),
    )
    app.config.update(
        HOSTING=hosting,
        MAX_CONTENT_LENGTH=BODY_LIMIT,
        PERMANENT_SESSION_LIFETIME=COOKIE_LIFE,
        SESSION_COOKIE_NAME="hearts_tutor",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=hosting.is_secure,
        SESSION_REFRESH_EACH_REQUEST=False,
        SQLALCHEMY_DATABASE_URI=storage.url,
        SQLALCHEMY_ENGINE_OPTIONS=storage.engine_options(),
        WTF_CSRF_SSL_STRICT=False,
        WTF_CSRF_TIME_LIMIT=None,
    )
    app.extensions["tutor"] = services or Services()
    app.extensions["code_guesses"] = CodeGuesses()
    db.init_app(app)
    with app.app_context():
        configure_connections(db.engine)
        app.secret_key = cookie_secret()
    app.session_interface = AgelessCookies()
    handle_errors(app)
    log_requests(app)
    app.before_request(hosting.check_host)
    if hosting.is_hosted:
        limit_rates(app, required=bool(hosting.public_url))
    admit_at_the_door(app)
    _register_blueprints(app)
    app.before_request(keep_json_body)
    CSRFProtect(app)
    app.jinja_env.globals.update(
        moon_points=MOON_POINTS, jack_points=JACK_POINTS, tables=TABLES, table_note=table_note
    )
    app.context_processor(_page_context)
    app.after_request(_finish)
    return app


def _register_blueprints(app: Flask) -> None:
    for package in (api, pages):
        for module in pkgutil.iter_modules(package.__path__):
            found = importlib.import_module(f"{package.__name__}.{module.name}")
            app.register_blueprint(found.blueprint)


def _page_context() -> dict[str, Any]:
    """Only an error page does without the database: another would show its learner as new."""
    try:
        account = current_account()
        return {
            "settings": settings_of(current_learner()),
            "account_name": account and account.name,
            "was_signed_out": was_signed_out(),
        }
    except (*DATABASE_DOWN, Damaged):
        if "error_code" not in g:
            raise
        db.session.rollback()
        return {"settings": Settings(), "account_name": None}


def _finish(response: Response) -> Response:
    if request.endpoint != "static":
        keep_cookie()
    return compress(secure(response))
