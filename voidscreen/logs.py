import logging
import re

# These paths are as good as passwords. They also turn up percent-encoded, as a sign-in page's `next`.
SECRET_PATH = re.compile(r"((?:/|%2F)(?:back|demo|join|link|s)(?:/|%2F))[\w-]+(?![\w.-])", re.IGNORECASE)


class MaskingFormatter(logging.Formatter):
    """Keeps the tokens of links out of every log line and traceback."""

    def __init__(self) -> None:
        super().__init__("{asctime} {levelname} {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        return SECRET_PATH.sub(r"\1***", super().format(record))
