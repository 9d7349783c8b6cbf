"""Published fortresses: who may see them, and their life from publishing to deleting."""
