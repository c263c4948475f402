"""Optional accounts: a name and a password, with a recovery code in place of e-mail."""

import math
import secrets
import threading
import unicodedata
from collections.abc import Callable
from datetime import datetime, timedelta

from sqlalchemy import delete, exists, select, update
from werkzeug.security import check_password_hash, generate_password_hash

from tutor.english import counted
from tutor.errors import BadInput, Stale, TooManyTries
from tutor.people.guests import digest, new_key
from tutor.people.names import checked_name, name_key
from tutor.people.transfer.merging import absorb
from tutor.store.database import db, insert_if_new
from tutor.store.embedded import empty_log
from tutor.store.models import Account, FailedGuesses, Learner, SignedOutDevice

LONGEST_NAME = 40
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


def account_of_device(session_key: str, device_key: str) -> Account | None:
    is_out = exists().where(
        SignedOutDevice.learner_id == Account.learner_id,
        SignedOutDevice.device_key == digest(device_key),
    )
    return db.session.scalar(select(Account).filter_by(session_key=session_key).where(~is_out))


def sign_device_out(account: Account, device_key: str) -> None:
    insert_if_new(SignedOutDevice, learner_id=account.learner_id, device_key=digest(device_key))
    db.session.commit()


def create_account(
    get_learner: Callable[[], Learner], name: str, password: str, now: datetime
) -> tuple[Account, str]:
    """The account, which takes over the learner's progress, and its recovery code.

    `get_learner` may start a write, so it is called only after the slow hashing.
    """
    name = checked_name(name, LONGEST_NAME)
    if _find(name):
        raise Stale("name_taken", "That name is taken. Choose another, or sign in if it is yours.")
    account = Account(name=name, name_key=name_key(name), created_at=now)
    code = _replace_secrets(account, password)
    account.learner = get_learner()
    account.learner.guest_key = None
    db.session.add(account)
    db.session.commit()
    return account, code


def move_in(account: Account, guest: Learner | None) -> None:
    """Gives the account what was done on this device before it was signed in."""
    if guest:
        absorb(account.learner, guest)
    db.session.commit()


def change_password(account: Account, password: str, guest: Learner | None) -> str:
    """Gives the new recovery code."""
    code = _replace_secrets(account, password)
    db.session.execute(delete(SignedOutDevice).filter_by(learner_id=account.learner_id))
    move_in(account, guest)
    return code


def delete_learner(learner: Learner) -> None:
    """Every other row of theirs goes by cascade, the account too."""
    db.session.execute(delete(Learner).filter_by(id=learner.id))
    db.session.commit()
    empty_log()


def _replace_secrets(account: Account, password: str) -> str:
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


def check_password(name: str, password: str, now: datetime) -> Account:
    return _check(name, "password", _plain_password(password), now)


def check_recovery_code(name: str, code: str, now: datetime) -> Account:
    return _check(name, "recovery", _plain_code(code), now)


def _check(name: str, secret: str, guess: str, now: datetime) -> Account:
    """The two secrets are counted apart, so that a prankster's guesses leave the owner a way in."""
    if account := _find(name):
        _count_guess(account, secret, now)
        stored = account.password_hash if secret == "password" else account.recovery_hash
        with _hashing:
            is_right = check_password_hash(stored, guess)
        if is_right:
            db.session.execute(delete(FailedGuesses).filter_by(learner_id=account.learner_id))
            db.session.commit()
            return account
    raise BadInput("wrong_guess", WRONG[secret])


def _count_guess(account: Account, secret: str, now: datetime) -> None:
    """Saved as wrong before it is checked, so that guesses sent together gain nothing."""
    key = {"learner_id": account.learner_id, "secret": secret}
    insert_if_new(FailedGuesses, **key, count=0, last_at=now)
    locked = select(FailedGuesses.count, FailedGuesses.last_at).filter_by(**key).with_for_update()
    count, last_at = db.session.execute(locked).first() or (0, now)
    if last_at > now:
        # The clock has been put back, so the wait starts from now.
        last_at = now
        db.session.execute(update(FailedGuesses).filter_by(**key).values(last_at=now))
    if count >= FREE_GUESSES:
        wait = min(FIRST_WAIT_SECONDS * 2 ** (count - FREE_GUESSES), LONGEST_WAIT_SECONDS)
        left = math.ceil((last_at + timedelta(seconds=wait) - now).total_seconds())
        if left > 0:
            amount = counted(left, "second") if left < 90 else counted(-(-left // 60), "minute")
            db.session.commit()
            raise TooManyTries(f"Too many wrong tries. Wait {amount}, then try again.", left)
    db.session.execute(update(FailedGuesses).filter_by(**key).values(count=count + 1, last_at=now))
    db.session.commit()


def _find(name: str) -> Account | None:
    return db.session.scalar(select(Account).filter_by(name_key=name_key(name)))


def _plain_password(password: str) -> str:
    """Keyboards differ in how they send accented letters."""
    return unicodedata.normalize("NFKC", password)


def _plain_code(code: str) -> str:
    return "".join(filter(str.isalnum, code.upper()))
