"""The signed cookie, whose age is the browser's business."""

from typing import Any

from flask import Flask
from flask.sessions import SecureCookieSessionInterface
from itsdangerous import URLSafeTimedSerializer


class AgelessCookies(SecureCookieSessionInterface):
    """A guest's cookie is their only key, so a wrong clock on the server must not void it."""

    def get_signing_serializer(self, app: Flask) -> URLSafeTimedSerializer:
        return _AgelessSerializer(
            str(app.secret_key),
            salt=self.salt,
            serializer=self.serializer,
            signer_kwargs={
                "key_derivation": self.key_derivation,
                "digest_method": self.digest_method,
            },
        )


class _AgelessSerializer(URLSafeTimedSerializer):
    def loads(self, s: str | bytes, *_: Any, **__: Any) -> Any:
        return super().loads(s)
