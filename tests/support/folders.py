"""Keeping a process, and those that it starts, out of the user's own library and settings."""

import os
from pathlib import Path

from boardgames_qt.data import FOLDERS


def move_home(folder, setenv=os.environ.__setitem__):
    """Put the user's folders inside this one. Stops everything if this system would still use the real ones."""
    for kind in ("data", "config", "cache", "state"):
        setenv(f"XDG_{kind.upper()}_HOME", str(Path(folder, kind)))
    setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(Path(folder, "data")))
    for path in (FOLDERS.user_data_path, FOLDERS.user_config_path, FOLDERS.user_cache_path, FOLDERS.user_log_path):
        if not path.is_relative_to(folder):
            raise SystemExit(f"Stopped, so as not to write into {path}. A newer platformdirs can be sent elsewhere.")
