#!/bin/sh
# Installs the wheel on the given version of Python, in a temporary folder, and tries it there.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

wanted=$1
if command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$work/python" --channel conda-forge "python=$1"
    wanted=$work/python
fi
uv venv --quiet --no-project --python "$wanted" "$work/venv"
python=$(uv python find --no-project "$work/venv")

python -m hatchling build --target wheel --directory "$work"
"$python" -m ensurepip >/dev/null
"$python" -m pip install --quiet --disable-pip-version-check --requirement requirements/play.txt
"$python" -m pip install --quiet --disable-pip-version-check "$work"/*.whl

PYTHONWARNINGS=error "$python" scripts/try_installed.py
