from fastapi import APIRouter

from fortress.web.compiler import service
from fortress.web.compiler.schemas import Compiled, CompileRequest

router = APIRouter(tags=["compiler"])


@router.post("/compile")
def compile_fortress(request: CompileRequest) -> Compiled:
    """Check a fortress. One with errors still gets a 200, with its diagnostics."""
    return service.compile_input(request, grouped=request.grouped)
