"""The heavy libraries are an extra, which a site has no need of."""

from importlib.util import find_spec


class MissingExtraError(ModuleNotFoundError):
    """Its message says how to install what is missing."""


def require_research(*modules: str) -> None:
    for module in modules:
        if find_spec(module) is None:
            raise MissingExtraError(
                f"this needs {module}, which comes with the research extra:"
                " pip install 'amorphous-fortress[research]'",
                name=module,
            )
