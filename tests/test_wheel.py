"""The wheel that a fresh checkout builds."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import PathDistribution
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
MODULES = ROOT / "web" / "node_modules"
NOTICES = "dudo/server/static/licenses.txt"


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """It is built from a copy, since a build rewrites the page that other tests are serving."""
    copy = tmp_path_factory.mktemp("checkout")
    built = shutil.ignore_patterns("static", "node_modules", "__pycache__")
    for folder in ("src", "web", "scripts"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=built)
    for file in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / file, copy)
    (copy / "web" / "node_modules").symlink_to(MODULES)
    os.utime(copy / "web" / "package-lock.json", (0, 0))  # So that the build installs nothing.
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=copy, check=True
    )
    with zipfile.ZipFile(next(copy.glob("dist/*.whl"))) as archive:
        yield zipfile.Path(archive)


def test_each_bundled_package_has_its_notice(wheel):
    notices = (wheel / NOTICES).read_text("utf-8")
    wanted = json.loads((ROOT / "web" / "package.json").read_text("utf-8"))["dependencies"]
    named = set(re.findall(r"^(\S+) \S+\nLicense: ", notices, re.MULTILINE))
    assert named >= {*wanted, "@preact/signals-core"} - {"esbuild"}
    texts = [path for name in named for path in (MODULES / name).glob("LICENSE*")]
    for path in (*texts, ROOT / "LICENSE", ROOT / "web" / "licenses" / "Apache-2.0.txt"):
        assert path.read_text("utf-8").strip() in notices


def test_the_metadata_names_every_licence_and_holds_its_text(wheel):
    notices = (wheel / NOTICES).read_text("utf-8")
    folder = next(path for path in wheel.iterdir() if path.name.endswith(".dist-info"))
    metadata = PathDistribution(folder).metadata
    licences = set(re.findall(r"^License: (.+)", notices, re.MULTILINE))
    assert set(metadata["License-Expression"].split(" AND ")) == licences
    files = [folder / "licenses" / name for name in metadata.get_all("License-File")]
    own = (ROOT / "LICENSE").read_text("utf-8")
    assert [file.read_text("utf-8") for file in files] == [own, notices]
