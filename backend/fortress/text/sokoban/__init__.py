"""Reads a collection of Sokoban levels, as .xsb, .sok and .txt files hold them."""

from fortress.text.sokoban.conversion import Fault, SokobanError, convert, convert_usable

__all__ = ["Fault", "SokobanError", "convert", "convert_usable"]
