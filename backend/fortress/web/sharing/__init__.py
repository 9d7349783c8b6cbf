"""Takes a fortress elsewhere: a preview picture, a page to embed, and a file that plays offline."""
