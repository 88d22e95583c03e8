"""The exception with which the rules reject a command or a query."""


class Refused(Exception):
    """A command was rejected and changed nothing. `code` is for programs, `message` for the player."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
