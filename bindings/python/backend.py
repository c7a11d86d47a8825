"""Builds the wheel with the `mapkey` command in it. By itself, maturin builds a module or a program, and not both."""

import json
import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import maturin

SCRIPTS = Path(__file__).parent / "wheel" / "scripts"
os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"
Settings = Mapping[str, Any] | None


def _built_command() -> str:
    command = "cargo build --release --locked --package mapkey --bin mapkey --message-format json-render-diagnostics"
    messages = subprocess.run(command.split(), check=True, stdout=subprocess.PIPE).stdout.splitlines()
    [program] = filter(None, (json.loads(message).get("executable") for message in messages))
    return str(program)


def _add_command() -> None:
    """MAPKEY_COMMAND names one that is built already."""
    SCRIPTS.mkdir(parents=True, exist_ok=True)
    shutil.copy(os.environ.get("MAPKEY_COMMAND") or _built_command(), SCRIPTS)


def build_wheel(wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None) -> str:
    _add_command()
    return maturin.build_wheel(wheel_directory, config_settings, metadata_directory)


def build_editable(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    _add_command()
    return maturin.build_editable(wheel_directory, config_settings, metadata_directory)


def __getattr__(hook: str) -> Any:
    SCRIPTS.mkdir(parents=True, exist_ok=True)
    return getattr(maturin, hook)
