"""The compiled stepper. It checks nothing and allocates nothing: it only fills arrays."""
