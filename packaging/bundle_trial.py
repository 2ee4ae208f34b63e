"""A copy of the download, run as someone with no Python and no fonts would run it."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from bundle_recipe import COMMAND, ROOT

TITLES = {"en": "Board Games", "ja": "ボードゲーム"}
PATIENCE_SECONDS = 120
PROGRAM = {"win32": f"{COMMAND}.exe", "darwin": f"Contents/MacOS/{COMMAND}"}.get(sys.platform, COMMAND)


def require(condition: object, failure: str) -> None:
    if not condition:
        sys.exit(f"The download fails its check: {failure}")


class Trial:
    """A copy of the download in a Japanese folder, with a home of its own."""

    def __init__(self, bundle: Path, folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        self.folder, home = folder, folder / "ホーム"
        self.copy = shutil.copytree(bundle, home / "ダウンロード 1" / bundle.name, symlinks=True)
        self.program = self.copy / PROGRAM
        self.env = {"HOME": str(home), "PATH": "", "LANG": "C.UTF-8"}
        if sys.platform == "win32":
            folders = {f"WIN_PD_OVERRIDE_{name}": str(home) for name in ("APPDATA", "LOCAL_APPDATA")}
            self.env = {**os.environ, "PATH": "", "PYTHONIOENCODING": "utf-8", **folders}
        elif sys.platform == "linux":
            (folder / "fonts.conf").write_text(f"<fontconfig><cachedir>{home}</cachedir></fontconfig>", "utf-8")
            self.env["FONTCONFIG_FILE"] = str(folder / "fonts.conf")
        code = "from boardgames_qt.data import FOLDERS; print(FOLDERS.user_log_path)"
        self.log = Path(self.run("-c", code, program=(sys.executable,)).strip(), "errors.log")
        require(self.log.is_relative_to(home), "it cannot be kept out of your own library. Upgrade platformdirs")

    def run(self, *words: object, program: tuple[str, ...] = (), status: int = 0) -> str:
        command = [*(program or [str(self.program)]), *map(str, words)]
        done = subprocess.run(
            command, env=self.env, cwd=ROOT if program else self.folder, capture_output=True, check=False
        )
        require(done.returncode == status, f"{' '.join(command)}: {done.stderr.decode(errors='replace')}")
        return (done.stderr if status else done.stdout).decode(errors="replace")

    def until(self, condition: Callable[[], object], failure: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            met = condition()
            require(not self.log.exists(), f"an error was logged in {self.log}")
            if met:
                return
            require(time.monotonic() < deadline, failure)
            time.sleep(0.2)

    @contextmanager
    def window(self, language: str, *words: object) -> Iterator["Window"]:
        command = [str(self.program), *map(str, words), "--lang", language]
        with subprocess.Popen(command, env=self.env, cwd=self.folder) as process:
            try:
                window = Window(self, process, TITLES[language])
                yield window
                window.press("ctrl+q")
                self.until(lambda: process.poll() is not None, "the window does not quit")
                require(process.returncode == 0, f"the window ended with status {process.returncode}")
            finally:
                process.kill()


class Window:
    """On X11."""

    def __init__(self, trial: Trial, process: "subprocess.Popen[bytes]", title: str) -> None:
        self._trial, self._proc = trial, Path("/proc", str(process.pid))
        search = ("search", "--all", "--onlyvisible", "--pid", str(process.pid), "--name", title)
        trial.until(lambda: self._xdotool(*search), f"no window called {title} opens")
        self._id = self._xdotool(*search).split()[0]
        self.focus()

    def focus(self) -> None:
        self._xdotool("windowfocus", "--sync", self._id, "sleep", "0.7")

    def press(self, key: str) -> None:
        self._xdotool("key", key)

    def has_loaded(self, library: str) -> bool:
        return library in (self._proc / "maps").read_text("utf-8")

    def workers(self) -> list[str]:
        children = (pid for task in self._proc.glob("task/*/children") for pid in task.read_text("utf-8").split())
        return [pid for pid in children if b"multiprocessing-fork" in Path("/proc", pid, "cmdline").read_bytes()]

    def a_worker_has_loaded(self, library: str) -> bool:
        return any(library in Path("/proc", pid, "maps").read_text("utf-8") for pid in self.workers())

    def photograph(self, name: str) -> None:
        """For a person to look at."""
        time.sleep(1.5)
        code = "import sys; from PySide6.QtGui import QGuiApplication as A; a = A(); "
        code += "a.primaryScreen().grabWindow().save(sys.argv[1])"
        self._trial.run(self._trial.folder / f"{name}.png", program=(sys.executable, "-c", code))

    def _xdotool(self, *words: str) -> str:
        env = {**os.environ, "DISPLAY": self._trial.env["DISPLAY"], "LC_ALL": "C.UTF-8"}
        return subprocess.run(["xdotool", *words], env=env, capture_output=True, text=True, check=False).stdout
