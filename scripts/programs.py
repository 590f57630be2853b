"""Finds, and if need be installs, the programs that the tests drive."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def chromium() -> str | None:
    """The system's Chromium. With None, Playwright uses its own."""
    return os.environ.get("DUDO_CHROMIUM") or next(
        filter(None, map(shutil.which, CHROMIUM_NAMES)), None
    )


def postgres_programs() -> Path | None:
    """The folder of PostgreSQL's server programs. `pg_config` alone may be only a client's."""
    folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    if shutil.which("pg_config"):
        told = subprocess.run(["pg_config", "--bindir"], capture_output=True, text=True)
        folders.insert(0, Path(told.stdout.strip()))
    return next((folder for folder in folders if shutil.which("initdb", path=folder)), None)


def apt_install(*packages: str) -> bool:
    if sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("apt-get"):
        return False
    print(f"Installing {', '.join(packages)} with apt.", flush=True)
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    steps = (["update"], ["install", "--yes", "--no-install-recommends", *packages])
    return not any(
        subprocess.call(["apt-get", "-qq", *step], env=environment, stdout=subprocess.DEVNULL)
        for step in steps
    )


def main() -> None:
    if not (os.environ.get("DUDO_TEST_POSTGRES") or postgres_programs()):
        apt_install("postgresql")
    if chromium() or (apt_install("chromium", "fonts-dejavu-core") and chromium()):
        return
    if subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]):
        sys.exit("The browser tests need Chromium: put it on PATH, or its path in DUDO_CHROMIUM.")


if __name__ == "__main__":
    main()
