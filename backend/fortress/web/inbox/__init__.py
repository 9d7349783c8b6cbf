"""Tells a maker of comments, remixes, reuse and scores, and a commenter of the maker's answer."""
