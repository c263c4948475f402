"""Hearts Tutor: learn Hearts with a coach that says why.

Programs use the commands, the engine protocol and the HTTP API of docs/api.md.
Every Python name that is not in `__all__` is internal and may change in any release.
"""

__version__ = "0.1.0"
__all__ = ["__version__"]
