"""Optional accounts: a name and a password, with a recovery code in place of e-mail."""

import math
import secrets
import threading
import unicodedata
from collections.abc import Callable
from datetime import timedelta

from sqlalchemy import delete, select, update
from werkzeug.security import check_password_hash, generate_password_hash

from tutor.errors import BadInput, Stale, TooManyTries
from tutor.game.words import counted
from tutor.people.guests import digest, new_key
from tutor.services import Services
from tutor.store.database import db, insert_if_new
from tutor.store.models import Account, FailedGuesses, Learner

LONGEST_NAME = 40
# Joiners, which Persian and emoji need, and blanks that count as printable.
UNSEEN = dict.fromkeys(map(ord, "\u200c\u200d\ufe0f\u034f\u115f\u1160\u2800"))
PASSWORD_LENGTHS = range(8, 201)
HASH_METHOD = "scrypt:32768:8:3"
CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
FREE_GUESSES = 5
FIRST_WAIT_SECONDS = 15
LONGEST_WAIT_SECONDS = 15 * 60
WRONG = {
    "password": "That is not the password for this name.",
    "recovery": "That is not the recovery code for this name.",
}

# Each scrypt hash takes 32 MB, and a whole class may sign in at once.
_hashing = threading.BoundedSemaphore(2)


def account_of_session(session_key: str) -> Account | None:
    return db.session.scalar(select(Account).filter_by(session_key=session_key))


def create_account(
    services: Services, get_learner: Callable[[], Learner], name: str, password: str
) -> tuple[Account, str]:
    """The account, which takes over the learner's progress, and its recovery code."""
    name = " ".join(unicodedata.normalize("NFKC", name).split())
    visible = _visible(name)
    if not visible or len(name) > LONGEST_NAME or not visible.isprintable():
        raise BadInput("bad_name", f"Choose a name of 1 to {LONGEST_NAME} visible characters.")
    if _find(name):
        raise Stale("name_taken", "That name is taken. Choose another, or sign in if it is yours.")
    account = Account(name=name, name_key=_name_key(name), created_at=services.now())
    code = replace_secrets(account, password)
    account.learner = get_learner()
    account.learner.guest_key = None
    db.session.add(account)
    return account, code


def replace_secrets(account: Account, password: str) -> str:
    """Sets the password, signs every device out, and gives a new recovery code."""
    if len(password) not in PASSWORD_LENGTHS:
        raise BadInput(
            "bad_password",
            f"Choose a password of {PASSWORD_LENGTHS[0]} to {PASSWORD_LENGTHS[-1]} characters.",
        )
    code = "-".join("".join(secrets.choice(CODE_LETTERS) for _ in range(5)) for _ in range(4))
    with _hashing:
        account.password_hash = generate_password_hash(_plain_password(password), HASH_METHOD)
        account.recovery_hash = generate_password_hash(_plain_code(code), HASH_METHOD)
    account.session_key = new_key()
    return code


def check_password(services: Services, name: str, password: str) -> Account:
    return _check(services, name, "password", _plain_password(password))


def check_recovery_code(services: Services, name: str, code: str) -> Account:
    return _check(services, name, "recovery", _plain_code(code))


def _check(services: Services, name: str, secret: str, guess: str) -> Account:
    """The two secrets are counted apart, so that a prankster's guesses leave the owner a way in."""
    if account := _find(name):
        _count_guess(services, account, secret)
        stored = account.password_hash if secret == "password" else account.recovery_hash
        with _hashing:
            is_right = check_password_hash(stored, guess)
        if is_right:
            db.session.execute(delete(FailedGuesses).filter_by(learner_id=account.learner_id))
            db.session.commit()
            return account
    raise BadInput("wrong_guess", WRONG[secret])


def _count_guess(services: Services, account: Account, secret: str) -> None:
    """Saved as wrong before it is checked, so that guesses sent together gain nothing."""
    key, now = {"learner_id": account.learner_id, "secret": secret}, services.now()
    insert_if_new(FailedGuesses, **key, count=0, last_at=now)
    locked = select(FailedGuesses.count, FailedGuesses.last_at).filter_by(**key).with_for_update()
    count, last_at = db.session.execute(locked).first() or (0, now)
    if count >= FREE_GUESSES:
        wait = min(FIRST_WAIT_SECONDS * 2 ** (count - FREE_GUESSES), LONGEST_WAIT_SECONDS)
        left = math.ceil((last_at + timedelta(seconds=wait) - now).total_seconds())
        if left > 0:
            amount = counted(left, "second") if left < 90 else counted(-(-left // 60), "minute")
            raise TooManyTries(f"Too many wrong tries. Wait {amount}, then try again.", left)
    db.session.execute(update(FailedGuesses).filter_by(**key).values(count=count + 1, last_at=now))
    db.session.commit()


def _find(name: str) -> Account | None:
    return db.session.scalar(select(Account).filter_by(name_key=_name_key(name)))


def _name_key(name: str) -> str:
    return digest(_visible(unicodedata.normalize("NFKC", name).casefold()))


def _visible(name: str) -> str:
    return " ".join(name.translate(UNSEEN).split())


def _plain_password(password: str) -> str:
    """Keyboards differ in how they send accented letters."""
    return unicodedata.normalize("NFKC", password)


def _plain_code(code: str) -> str:
    return "".join(filter(str.isalnum, code.upper()))
