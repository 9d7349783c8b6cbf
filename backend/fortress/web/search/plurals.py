"""English plurals, so that "wolf" and "wolves" find each other."""

# The ending of a singular, and that of its plural.
_ENDINGS = (
    ("", "s"),
    *((ending, f"{ending}es") for ending in ("s", "x", "z", "ch", "sh", "o")),
    *((f"{stem}f", f"{stem}ves") for stem in ("l", "ie", "ea", "oa", "ar", "oo")),
    *(("y", "ies"), ("ife", "ives"), ("man", "men"), ("us", "i"), ("child", "children")),
    *(("mouse", "mice"), ("goose", "geese"), ("tooth", "teeth"), ("foot", "feet")),
    ("person", "people"),
)
_SHORTEST = 3  # or else "is" would be the plural of "i"


def forms_of(word: str) -> list[str]:
    """It, and what may be its singular or its plural. A form that is no word finds nothing."""
    forms = [word]
    for one, many in _ENDINGS if word.isascii() and word.isalpha() else ():
        if word.endswith(one) and len(word) >= _SHORTEST:
            forms.append(word.removesuffix(one) + many)
        if word.endswith(many) and len(singular := word.removesuffix(many) + one) >= _SHORTEST:
            forms.append(singular)
    return list(dict.fromkeys(forms))
