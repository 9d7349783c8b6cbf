"""Strings that cannot be guessed. Each ends in a letter or digit, which no chat app cuts off."""

import hashlib
import re
import secrets

import regex

# Without look-alikes, and without vowels, so that an id spells nothing. Twelve make 57 bits.
_ID_LETTERS = "23456789bcdfghjkmnpqrstvwxz"
_ID_LENGTH = 12
_PUNCTUATION = regex.compile(r"[^\p{L}\p{M}\p{N}]*", regex.REVERSE)


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


def new_credit_id() -> str:
    """Longer than an id, so that neither is taken for the other."""
    return secrets.token_hex(10)


def is_id(text: str) -> bool:
    """Ask before a look-up, since PostgreSQL fails on a NUL."""
    return re.fullmatch(f"[{_ID_LETTERS}]{{{_ID_LENGTH}}}", text) is not None


def without_punctuation(link: str) -> str:
    """Without what the sentence around a link may have left at its end."""
    return _PUNCTUATION.sub("", link, count=1)


def new_token() -> str:
    """The last character of 32 bytes in Base64 holds four bits, and so is never - or _."""
    return secrets.token_urlsafe(32)


def digest(text: str) -> str:
    """What is stored for a token. It is 256 random bits, so unlike a password it needs no salt."""
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()
