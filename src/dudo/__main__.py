"""Starts the `dudo` command."""

import os
import sys


def main() -> None:
    # The bots' and the solver's arrays are so small that more threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from dudo import cli  # Loading takes long enough for a Ctrl-C to land in it.

        cli.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
