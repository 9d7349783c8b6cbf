"""Drafts in the account: private, saved as one works, with earlier states and a way back."""
