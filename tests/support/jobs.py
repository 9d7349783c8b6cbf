"""Work for a worker process, which must be able to import it."""

import os
from itertools import count


def endless():
    return (b"%9999d %d\n" % (os.getpid(), number) for number in count())
