#!/bin/sh
# Makes .venv with the first Python that is new enough, or says what to install.
# An argument names the one Python to try.

for python in ${1:-python3 python3.15 python3.14 python3.13 python3.12 python3.11 python py}; do
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || continue
    "$python" -m venv .venv >/dev/null 2>&1 && exit 0
    without_venv=$python
done

if [ -n "$without_venv" ]; then
    echo "$without_venv cannot make a virtual environment in $PWD."
    echo "Install its venv module (on Debian and Ubuntu: sudo apt install python3-venv),"
else
    echo "Dudo needs Python 3.11 or later, and found: $("${1:-python3}" --version 2>&1)."
    echo "Install one from https://www.python.org/downloads/,"
fi >&2
echo "or install uv (https://docs.astral.sh/uv/) and run: uv run --no-dev dudo serve --lan --table" >&2
exit 1
