class HardeError(Exception):
    """`code` is the server's own, or `unreachable`, `cannot-start`, `bad-request` or `usage`."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
