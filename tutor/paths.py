"""Where the project's own files and the user's data are."""

import os
from pathlib import Path
from typing import Literal

import platformdirs

APP_NAME = "hearts-tutor"
PACKAGE = Path(__file__).parent


def resource_folder(name: Literal["lessons", "templates", "static"]) -> Path:
    """A wheel holds these folders inside the package; a checkout has them beside it."""
    inside = PACKAGE / name
    return inside if inside.is_dir() else PACKAGE.parent / name


def data_folder() -> Path:
    """The folder for the database and the secret key. It may not exist yet."""
    chosen = os.environ.get("HEARTS_TUTOR_DATA")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path(APP_NAME, False)


def cache_folder() -> Path:
    """The folder for compiled code, which can always be made again. It may not exist yet."""
    return platformdirs.user_cache_path(APP_NAME, False)
