from collections import defaultdict

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from fortress.web.core.pages.rendering import render

router = APIRouter(include_in_schema=False)


@router.get("/docs")
def reference(request: Request) -> HTMLResponse:
    description = request.app.openapi()
    groups = defaultdict(list)
    for path, operations in description["paths"].items():
        for method, operation in operations.items():
            groups[operation["tags"][0]].append((method.upper(), path, operation))
    schemas = description["components"]["schemas"]
    return render(request, "reference/reference.html", groups=groups, schemas=schemas)
