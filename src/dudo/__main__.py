"""Starts the `dudo` command."""

import sys


def main() -> None:
    try:
        from dudo import cli  # Loading takes long enough for a Ctrl-C to land in it.

        cli.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
