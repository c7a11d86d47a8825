"""These test the package as it is installed, against the command that came with it."""

import json
import subprocess
import sysconfig
from pathlib import Path

import pytest

COMMAND = Path(sysconfig.get_path("scripts")) / "mapkey"


@pytest.fixture
def command():
    def run(*arguments):
        return subprocess.run([COMMAND, *map(str, arguments)], check=True, capture_output=True, text=True).stdout

    return run


@pytest.fixture
def command_json(command):
    return lambda *arguments: json.loads(command(*arguments, "--format", "json"))
