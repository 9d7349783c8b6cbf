import io
import subprocess
import sys

import pytest

from fortress.cli import main
from fortress.compile_waits import NOTICE


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs in this process, since starting another takes longer than most commands do."""
    monkeypatch.delattr("uvicorn.run")  # a start that should have been refused would never end

    def run(*arguments, stdin="", **environment):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "argv", ["fortress", *arguments])
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8"))
            for name, value in environment.items():
                patch.setenv(name, value)
            with pytest.raises(SystemExit) as ending:
                main()
        status = ending.value.code
        if isinstance(status, str):  # as the interpreter would treat it
            print(status, file=sys.stderr)
            status = 1
        output, errors = capsys.readouterr()
        errors = errors.replace(f"{NOTICE}\n", "")  # which depends on what has run before
        return subprocess.CompletedProcess(arguments, status, output, errors)

    return run
