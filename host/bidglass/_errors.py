"""The one error that users are meant to see."""


class UserError(Exception):
    """Names the cause and the fix. The command prints it and exits with status 2."""
