"""The partner's compiled loops, apart so that no other change compiles them again."""
