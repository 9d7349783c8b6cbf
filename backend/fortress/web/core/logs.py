"""The format of the server's log: text or JSON."""

import json
import logging
from datetime import UTC, datetime
from typing import Any

from fortress.web.core.settings import LogFormat


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        trace = {"trace": self.formatException(record.exc_info)} if record.exc_info else {}
        return json.dumps(line | trace)


def log_config(log_format: LogFormat) -> dict[str, Any]:
    """For `logging.config.dictConfig`."""
    text = {"format": "%(asctime)s %(levelname)s %(message)s", "datefmt": "%H:%M:%S"}
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"line": {"()": JsonFormatter} if log_format == "json" else text},
        "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line"}},
        "root": {"handlers": ["console"]},
        "loggers": {name: {"level": "INFO"} for name in ("fortress", "uvicorn")},
    }
