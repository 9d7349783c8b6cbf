"""The steps of adding a ready-made behaviour, as in the studio's edits/behaviours."""
