from fortress.model.checks.diagnosis import diagnose
from fortress.model.checks.diagnostics import FormatError
from fortress.model.checks.validation import NOT_RUNNABLE
from fortress.model.fortress import Fortress
from fortress.model.vocabulary import LIMITS
from fortress.text import Reading, dumps, read
from fortress.text.reader import TOO_LONG
from fortress.web.compiler.schemas import Compiled, Source


def compile_source(source: Source, *, grouped: bool = True) -> Compiled:
    if source.fortress is None:
        reading = read(source.text or "")
    else:
        reading = Reading.of(source.fortress, diagnose(source.fortress))
    text = dumps(reading.fortress) if reading.fortress else None
    # Whatever is accepted must be able to come back as a file.
    if text and len(text.encode()) > LIMITS.text_bytes:
        return Compiled(fortress=None, text=None, diagnostics=[TOO_LONG])
    diagnostics = reading.diagnostics if grouped else reading.findings
    return Compiled(fortress=reading.fortress, text=text, diagnostics=diagnostics)


def valid(source: Source) -> Fortress:
    """The fortress or entity file. Raises FormatError if it has errors."""
    compiled = compile_source(source)
    if compiled.fortress is None:
        raise FormatError(compiled.diagnostics)
    return compiled.fortress


def runnable(source: Source) -> Fortress:
    """The fortress. Raises FormatError if it has errors or no map."""
    fortress = valid(source)
    if not fortress.map:
        raise FormatError([NOT_RUNNABLE])
    return fortress
