"""The CSRF token, and the learner's settings."""

from typing import Any

from flask import Blueprint
from flask_wtf.csrf import generate_csrf

from tutor.store.settings import change_settings, settings_of
from tutor.web.bodies import json_body
from tutor.web.visitor import current_learner, ensure_learner

blueprint = Blueprint("session_api", __name__, url_prefix="/api")


@blueprint.get("/session")
def show_session() -> dict[str, Any]:
    return {"csrf_token": generate_csrf(), "settings": show_settings()}


@blueprint.get("/settings")
def show_settings() -> dict[str, Any]:
    return settings_of(current_learner()).to_json()


@blueprint.post("/settings")
def save_settings() -> dict[str, Any]:
    changes = json_body()
    return change_settings(ensure_learner(), changes).to_json()
