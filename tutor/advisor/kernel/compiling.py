"""How the kernel is compiled and cached."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from tutor.advisor.kernel.healing_cache import HealingCache
from tutor.paths import cache_folder

Ints: TypeAlias = NDArray[np.int64]
Shorts: TypeAlias = NDArray[np.int16]
Floats: TypeAlias = NDArray[np.float32]
Doubles: TypeAlias = NDArray[np.float64]
Function = TypeVar("Function", bound=Callable[..., Any])

# The kernel never allocates, so reference counting (_nrt) would only slow it down.
OPTIONS = {"forceinline": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def _writable_cache() -> Path | None:
    """Numba misses edits to files that a function calls into, so all of them name the folder."""
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    folder = cache_folder() / hashlib.sha256(sources).hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None


CACHE = _writable_cache()


def _cached(function: Function, nogil: bool) -> Function:
    dispatcher = numba.njit(nogil=nogil, **OPTIONS)(function)
    before, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(CACHE or "")
    try:
        # Numba refuses a cache for which it finds no folder to write to.
        with suppress(RuntimeError):
            if CACHE:
                dispatcher._cache = HealingCache(function)
    finally:
        numba.config.CACHE_DIR = before
    return cast(Function, dispatcher)


def entry(function: Function) -> Function:
    """Compile a function that Python calls, and keep the result on disk where possible."""
    return _cached(function, nogil=False)


def long_entry(function: Function) -> Function:
    """An entry that runs long enough to be worth giving up the interpreter's lock."""
    return _cached(function, nogil=True)


def compiled(function: Function) -> Function:
    """Compile a function without a cache of its own; an entry's cache holds all that it calls."""
    return cast(Function, numba.njit(nogil=True, **OPTIONS)(function))


def inlined(function: Function) -> Function:
    """Compile a small function that only compiled code calls."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, **OPTIONS)(function))
