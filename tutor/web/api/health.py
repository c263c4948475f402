"""Whether the site is ready to play."""

from flask import Blueprint, Response, jsonify

from tutor.advisor.readiness import is_ready
from tutor.errors import Busy
from tutor.store.damage import Damaged
from tutor.store.storage import database_answers

blueprint = Blueprint("health", __name__)

NO_DATABASE = {"code": "database_unavailable", "message": "The database does not answer."}
NO_ADVISOR = {"code": "advisor_starting", "message": "The coach is still getting ready."}


@blueprint.get("/healthz")
def health() -> Response:
    try:
        fault = None if database_answers() else NO_DATABASE
    except Damaged as damaged:
        fault = damaged.to_json()
    ready = {"database": fault is None, "advisor": is_ready()}
    if all(ready.values()):
        return jsonify(ready)
    response = jsonify(**ready, error=fault or NO_ADVISOR)
    response.status_code = 503
    response.headers["Retry-After"] = str(Busy.seconds)
    return response
