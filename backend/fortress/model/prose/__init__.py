"""A fortress's rules, and a remix's changes, in sentences."""
