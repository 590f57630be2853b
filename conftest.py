"""The warnings that fail a test also stop each Python that a test starts."""

import os


def pytest_configure(config):
    os.environ["PYTHONWARNINGS"] = ",".join(config.getini("filterwarnings"))
