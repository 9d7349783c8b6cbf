from fortress.model.checks.diagnosis import diagnose
from fortress.model.checks.diagnostics import FormatError
from fortress.model.checks.validation import NOT_RUNNABLE
from fortress.model.fortress import Fortress
from fortress.model.vocabulary import LIMITS
from fortress.text import Reading, dumps, read
from fortress.text.reader import TOO_LONG
from fortress.web.compiler.schemas import Compiled, FortressInput


def compile_input(request: FortressInput, *, grouped: bool = True) -> Compiled:
    if request.fortress is None:
        reading = read(request.text or "")
    else:
        reading = Reading.of(request.fortress, diagnose(request.fortress))
    text = dumps(reading.fortress) if reading.fortress else None
    # Whatever is accepted must be able to come back as a file.
    if text and len(text.encode()) > LIMITS.text_bytes:
        return Compiled(fortress=None, text=None, diagnostics=[TOO_LONG])
    diagnostics = reading.diagnostics if grouped else reading.findings
    return Compiled(fortress=reading.fortress, text=text, diagnostics=diagnostics)


def valid(request: FortressInput) -> Fortress:
    """The fortress or entity file. Raises FormatError if it has errors."""
    compiled = compile_input(request)
    if compiled.fortress is None:
        raise FormatError(compiled.diagnostics)
    return compiled.fortress


def runnable(request: FortressInput) -> Fortress:
    """The fortress. Raises FormatError if it has errors or no map."""
    fortress = valid(request)
    if not fortress.map:
        raise FormatError([NOT_RUNNABLE])
    return fortress
