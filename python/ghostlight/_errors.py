"""The exceptions that this package raises. The engine is the JavaScript process that runs the games."""


class InputError(ValueError):
    """An argument, an action or a file is wrong. The message is a sentence for people; `code` is for programs."""

    def __init__(self, message: str, code: str = "bad-argument", line: int | None = None, column: int | None = None):
        super().__init__(message)
        self.code = code
        self.line = line
        self.column = column


class EngineError(RuntimeError):
    """The engine cannot be started, or has stopped."""
