"""Who is asking: a guest known by a key in the cookie, or someone signed in to an account."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from flask import Flask, g, request, session
from flask_login import LoginManager, UserMixin, current_user, login_user, logout_user

from tutor.errors import NotFound, Stale
from tutor.people.accounts import account_of_session
from tutor.people.guests import add_guest, find_guest, new_key
from tutor.play.loading import find_game
from tutor.store.models import Account, Game, Learner
from tutor.web.context import now

Found = TypeVar("Found")

SIGNED_OUT = "You were signed out. Go to the home page to carry on."


@dataclass(eq=False)
class SignedIn(UserMixin):  # type: ignore[misc]
    account: Account

    def get_id(self) -> str:
        return self.account.session_key


def recognise_visitors(app: Flask) -> None:
    manager = LoginManager(app, add_context_processor=False)
    # A phone changes its address all day, which this protection would take for theft.
    manager.session_protection = None
    manager.user_loader(_load_signed_in)


def _load_signed_in(session_key: str) -> SignedIn | None:
    account = account_of_session(session_key)
    g.was_signed_out = account is None
    return SignedIn(account) if account else None


def keep_cookie() -> None:
    """Whoever has a CSRF token also has a key, so that two first requests make one learner.

    The cookie is renewed only once a day, so that a slow answer cannot undo a sign-in.
    """
    today = now().date().isoformat()
    if session and session.get("renewed") != today:
        session.permanent = True
        session["renewed"] = today
        session.setdefault("guest", new_key())


def current_account() -> Account | None:
    return current_user.account if current_user.is_authenticated else None


def was_signed_out() -> bool:
    """Whether this device was signed in until a new password, or deletion, ended that elsewhere."""
    return current_account() is None and bool(g.get("was_signed_out"))


def refuse_if_signed_out() -> None:
    """Or what was meant for the account would go, unnoticed, to a new guest."""
    if was_signed_out():
        raise Stale("signed_out", SIGNED_OUT)


def current_learner() -> Learner | None:
    """None for a visitor who has saved nothing yet."""
    if account := current_account():
        return account.learner
    if g.get("guest") is None and "guest" in session:
        g.guest = find_guest(session["guest"])
    guest: Learner | None = g.get("guest")
    return guest


def current_guest() -> Learner | None:
    return None if current_account() else current_learner()


def ensure_learner() -> Learner:
    """Makes the visitor's row if need be, which starts a write."""
    assert request.method == "POST", "Looking at a page must leave no row behind."
    refuse_if_signed_out()
    return current_learner() or add_guest(session.setdefault("guest", new_key()), now())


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
    login_user(SignedIn(account))


def sign_out() -> None:
    """A new guest key as well, so that a copy of the old cookie shares nothing with this one."""
    logout_user()
    g.pop("guest", None)
    session["guest"] = new_key()
