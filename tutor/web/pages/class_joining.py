"""Joining a class: its code, and then a nickname."""

import ipaddress
from contextlib import suppress

from flask import Blueprint, current_app, g, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from tutor.errors import TutorError
from tutor.people.classes import roster
from tutor.people.classes.codes import CodeGuesses, class_with_code, parse_code
from tutor.people.guests import new_key
from tutor.store.models import Classroom
from tutor.web.classes.access import answer_form, done
from tutor.web.context import now
from tutor.web.errors import as_failure
from tutor.web.visitor import GUEST_KEY, current_learner, ensure_learner

blueprint = Blueprint("class_joining", __name__, url_prefix="/join")


@blueprint.errorhandler(TutorError)
def _ask_again(error: TutorError) -> ResponseReturnValue:
    g.failure = error.message
    return as_failure(error, _code_page)


@blueprint.get("")
def ask_code() -> ResponseReturnValue:
    if "code" not in request.args:
        return _code_page()
    return redirect(url_for(".invitation", code=parse_code(request.args["code"])))


@blueprint.get("/<code>")
def invitation(code: str) -> ResponseReturnValue:
    classroom, learner = _class_with(code), current_learner()
    if learner and (classroom.learner_id == learner.id or roster.member_of(learner, classroom.id)):
        return redirect(url_for("classes.show", class_id=classroom.id))
    return _nickname_page(classroom)


@blueprint.post("/<code>")
def join(code: str) -> ResponseReturnValue:
    classroom = _class_with(code)

    def act() -> ResponseReturnValue:
        member = roster.join(ensure_learner, classroom, request.form.get("nickname", ""), now())
        address = url_for("classes.show", class_id=classroom.id)
        return done(f"Welcome, {member.nickname}! You are in the class.", address)

    return answer_form(act, lambda: _nickname_page(classroom))


def _code_page() -> str:
    typed = request.args.get("code") or (request.view_args or {}).get("code", "")
    return render_template("classes/code.html", typed=typed)


def _nickname_page(classroom: Classroom) -> str:
    return render_template("classes/join.html", classroom=classroom)


def _class_with(typed: str) -> Classroom:
    guesses: CodeGuesses = current_app.extensions["code_guesses"]
    code = parse_code(typed)
    with guesses.guess(session.setdefault(GUEST_KEY, new_key()), _network(), now()):
        return class_with_code(code)


def _network() -> str:
    """One household or school has a whole /64 of IPv6 addresses."""
    address = request.remote_addr or ""
    with suppress(ValueError):
        if not ipaddress.IPv6Address(address).ipv4_mapped:
            return str(ipaddress.IPv6Network((address, 64), strict=False))
    return address
