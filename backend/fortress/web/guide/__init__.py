"""The guide, whose pictures are fortresses that run and can be changed."""
