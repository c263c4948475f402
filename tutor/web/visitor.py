"""Who is asking: a guest known by a key in the cookie, or someone signed in to an account."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from flask import g, request, session

from tutor.coach.pupil import Pupil
from tutor.errors import NotFound, Stale
from tutor.people.accounts import account_of_device, sign_device_out
from tutor.people.guests import add_guest, find_guest, new_key
from tutor.play.loading import find_game
from tutor.store.models import Account, Game, Learner
from tutor.study.pupils import pupil_of
from tutor.web.context import now

Found = TypeVar("Found")

SIGNED_OUT = "You were signed out. Go to the home page to carry on."

# The cookie's own names. The guest's key also tells one signed-in device from another.
ACCOUNT_KEY, GUEST_KEY = "_user_id", "guest"


def keep_cookie() -> None:
    """Whoever has a CSRF token also has a key, so that two first requests make one learner.

    The cookie is renewed only once a day, so that a slow answer cannot undo a sign-in.
    """
    today = now().date().isoformat()
    if session and session.get("renewed") != today:
        session.permanent = True
        session["renewed"] = today
        session.setdefault(GUEST_KEY, new_key())


def current_account() -> Account | None:
    if "account" not in g:
        g.account = _account_of(session)
        g.was_signed_out = ACCOUNT_KEY in session and g.account is None
    account: Account | None = g.account
    return account


def _account_of(cookie: Mapping[str, Any]) -> Account | None:
    key = cookie.get(ACCOUNT_KEY)
    return account_of_device(key, cookie.get(GUEST_KEY, "")) if key else None


def is_revoked(cookie: Mapping[str, Any]) -> bool:
    return ACCOUNT_KEY in cookie and _account_of(cookie) is None


def was_signed_out() -> bool:
    """Whether this cookie opened an account until a sign-out, a new password or deletion."""
    return current_account() is None and bool(g.was_signed_out)


def refuse_if_signed_out() -> None:
    """Or what was meant for the account would go, unnoticed, to a new guest."""
    if was_signed_out():
        raise Stale("signed_out", SIGNED_OUT)


def current_learner() -> Learner | None:
    """None for a visitor who has saved nothing yet."""
    if account := current_account():
        return account.learner
    if g.get("guest") is None and GUEST_KEY in session:
        g.guest = find_guest(session[GUEST_KEY])
    guest: Learner | None = g.get("guest")
    return guest


def current_pupil() -> Pupil:
    """It reads the database, so ask the analyst first: a wait must hold no connection."""
    return pupil_of(current_learner())


def current_guest() -> Learner | None:
    return None if current_account() else current_learner()


def ensure_learner() -> Learner:
    """Makes the visitor's row if need be, which starts a write."""
    assert request.method == "POST", "Looking at a page must leave no row behind."
    refuse_if_signed_out()
    return current_learner() or add_guest(session.setdefault(GUEST_KEY, new_key()), now())


def own_game(game_id: str) -> Game:
    return own(find_game, game_id)


def own(find: Callable[[Learner | None, str], Found], game_id: str) -> Found:
    """What `find` gives for this visitor. One who was signed out is told that as the cause."""
    try:
        return find(current_learner(), game_id)
    except NotFound:
        if was_signed_out():
            raise NotFound("not_found", SIGNED_OUT) from None
        raise


def sign_in(account: Account) -> None:
    """Only once all is saved, since the cookie then leaves the guest behind."""
    sign_out()
    session[ACCOUNT_KEY], g.account = account.session_key, account


def sign_out() -> None:
    """The cookie gets a new key, and a copy of the old one opens nothing."""
    if account := current_account():
        sign_device_out(account, session.get(GUEST_KEY, ""))
    forget_visitor()


def forget_visitor() -> None:
    session.pop(ACCOUNT_KEY, None)
    session[GUEST_KEY] = new_key()
    g.account = g.guest = None
