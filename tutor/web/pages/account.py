"""Keeping progress: an optional account, and export, import and deletion."""

import tempfile
from collections.abc import Callable
from contextlib import nullcontext
from functools import wraps

from flask import (
    Blueprint,
    flash,
    g,
    redirect,
    render_template,
    request,
    send_file,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue

from tutor.english import counted
from tutor.errors import BadInput, Stale, TutorError
from tutor.people import accounts
from tutor.people.classes.roster import classes_taught
from tutor.people.guests import digest
from tutor.people.transfer.bounds import export_turn
from tutor.people.transfer.export import export_progress
from tutor.people.transfer.reading import FILE_LIMIT, MEGABYTE, import_progress
from tutor.store.models import Account
from tutor.web import visitor
from tutor.web.admission import dear
from tutor.web.context import now
from tutor.web.errors import as_failure
from tutor.web.second_tap import once_only

blueprint = Blueprint("account", __name__, url_prefix="/account")

Route = Callable[[], ResponseReturnValue]

WANTS_TO_TEACH = "wants_to_teach"


@blueprint.before_app_request
def allow_a_large_file() -> None:
    """Runs before the CSRF check, which reads the form."""
    if request.endpoint == "account.load":
        request.max_content_length = FILE_LIMIT


def form(view: Route) -> Route:
    """Safe to send twice. A refusal shows beside the form, with the name still filled in."""

    @wraps(view)
    def answer() -> ResponseReturnValue:
        try:
            return once_only(view)
        except TutorError as error:
            g.failed = (view.__name__, error.message)
            return as_failure(error, show)

    return answer


@blueprint.get("")
def show() -> str:
    failed_form, failure = g.get("failed", (None, None))
    # This page says so one last time, and the device may then save as a guest.
    if visitor.was_signed_out():
        visitor.sign_out()
    if request.args.get("for") == "classes":
        session[WANTS_TO_TEACH] = True
    return render_template(
        "account/account.html",
        failed_form=failed_form,
        failure=failure,
        code_owner=_code_owner(),
        typed_name=_field("name")[: accounts.LONGEST_NAME],
        longest_name=accounts.LONGEST_NAME,
        password_lengths=accounts.PASSWORD_LENGTHS,
        file_megabytes=FILE_LIMIT // MEGABYTE,
    )


@blueprint.post("/create")
@form
def create() -> str:
    if visitor.current_account():
        raise Stale("signed_in", "You are signed in already. Sign out to make another account.")
    account, code = accounts.create_account(
        visitor.ensure_learner, _field("name"), _field("password"), now()
    )
    visitor.sign_in(account)
    return _show_code(code, "Your account is ready")


@blueprint.post("/sign-in")
@form
def sign_in() -> ResponseReturnValue:
    account = accounts.check_password(_field("name"), _field("password"), now())
    accounts.move_in(account, visitor.current_guest())
    visitor.sign_in(account)
    return _done("You are signed in. Anything you had done on this device is in your account too.")


@blueprint.post("/recover")
@form
def recover() -> str:
    account = accounts.check_recovery_code(_field("name"), _field("code"), now())
    return _change_password(account)


@blueprint.post("/password")
@form
def password() -> str:
    return _change_password(_confirmed_account())


@blueprint.post("/sign-out")
@form
def sign_out() -> ResponseReturnValue:
    comfort = " Your progress is safe in your account." if visitor.current_account() else ""
    visitor.sign_out()
    return _done(f"You are signed out.{comfort}")


@blueprint.get("/export")
@dear
def export() -> ResponseReturnValue:
    visitor.refuse_if_signed_out()
    learner = visitor.current_learner()
    with export_turn(learner.id) if learner else nullcontext():
        file = tempfile.TemporaryFile()  # noqa: SIM115 (closed once it has been sent)
        export_progress(learner, file)
    file.seek(0)
    name = f"hearts-tutor-{now():%Y-%m-%d}.jsonl.gz"
    response = send_file(file, "application/gzip", as_attachment=True, download_name=name)
    response.cache_control.no_store = True
    return response


@blueprint.post("/import")
@form
def load() -> ResponseReturnValue:
    if not (file := request.files.get("file")):
        raise BadInput("no_file", "Choose a file first.")
    taught = len(classes_taught(visitor.current_learner()))
    games = import_progress(visitor.ensure_learner, file.stream)
    added = f"{counted(games, 'game')} added" if games else "no game that you lacked"
    if classes := len(classes_taught(visitor.current_learner())) - taught:
        added += f", and {classes} {'class' if classes == 1 else 'classes'} to teach"
    return _done(f"Your file is loaded, with {added}.")


@blueprint.post("/delete")
@form
def delete() -> ResponseReturnValue:
    if not _field("sure"):
        raise BadInput("not_sure", "Tick the box to show that you are sure.")
    # The form asks for a password only if it was opened while signed in.
    if visitor.current_account() or "password" in request.form:
        _confirmed_account()
    if learner := visitor.current_learner():
        accounts.delete_learner(learner)
    visitor.forget_visitor()
    return _done("Everything is deleted.")


def _field(name: str) -> str:
    return request.form.get(name, "")


def _confirmed_account() -> Account:
    account = visitor.current_account()
    if account is None:
        raise Stale("signed_out", "You are signed out, so nothing was changed. Sign in first.")
    return accounts.check_password(account.name, _field("password"), now())


def _change_password(account: Account) -> str:
    code = accounts.change_password(account, _field("new_password"), visitor.current_guest())
    visitor.sign_in(account)
    return _show_code(code, "Your password is changed")


def _show_code(code: str, heading: str) -> str:
    """Rendered at once, since a redirect would have to carry the code in the cookie."""
    return render_template(
        "account/recovery_code.html",
        code=code,
        heading=heading,
        code_owner=_code_owner(),
        onward=_onward(),
    )


def _code_owner() -> str | None:
    """It changes with the recovery code, so that a tab never shows an old one or another's."""
    account = visitor.current_account()
    return digest(account.session_key) if account else None


def _done(message: str) -> ResponseReturnValue:
    flash(message, "success")
    return redirect(_onward(), 303)


def _onward() -> str:
    """Whoever came for an account in order to teach is led back."""
    is_ready = visitor.current_account() and session.pop(WANTS_TO_TEACH, False)
    return url_for("classes.index" if is_ready else ".show")
