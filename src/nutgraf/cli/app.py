"""The `nutgraf` command: how it starts, and how it ends."""

import atexit
import gc
import io
import os
import sys

from nutgraf.cli.console import warn
from nutgraf.errors import InputError


def main() -> None:
    """Run the command line. A command returns its exit status, or nothing for 0."""
    gc.set_threshold(200_000)  # start-up and reading make many objects and hardly any cycles
    atexit.register(gc.freeze)  # Python's last collection is a tenth of a short run, and frees nothing needed
    # The matrices are small: threads would take longer to start than they save, and stall on a busy machine.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors in ("strict", "surrogateescape"):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            from nutgraf.cli.commands import run  # here, so that an early Ctrl-C is quiet too

            run(sys.argv[1:])
        finally:
            sys.stdout.flush()  # here, where a failure can still be handled
    except InputError as error:
        warn(str(error))
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        # What is left in the buffer would fail again, aloud, as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            sys.exit(141)  # as if by SIGPIPE, like other filters
        warn(": ".join(str(part) for part in (error.filename, error.strerror or error) if part))
        sys.exit(2)
