"""The site and its REST interface: `core`, and a folder for each feature."""
