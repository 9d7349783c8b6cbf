"""The heavy libraries are extras, which a site has no need of."""

from importlib.util import find_spec

SPRITE_MODULES = "onnxruntime", "tokenizers"  # which run a trained generator


class MissingExtraError(ModuleNotFoundError):
    """Its message says how to install what is missing."""


def has_modules(*modules: str) -> bool:
    return all(find_spec(module) for module in modules)


def require_research(*modules: str) -> None:
    require_extra("research", *modules)


def require_extra(extra: str, *modules: str) -> None:
    for module in modules:
        if not has_modules(module):
            raise MissingExtraError(
                f"this needs {module}, which comes with the {extra} extra:"
                f" pip install 'amorphous-fortress[{extra}]'",
                name=module,
            )
