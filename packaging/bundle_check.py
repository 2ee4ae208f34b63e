"""Use the download as someone with no Python and no fonts would, and exit with the cause if anything fails."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import aiohttp

from boardgames_qt import GAMES

ROOT = Path(__file__).resolve().parent.parent
TITLES = {"en": "Board Games", "ja": "ボードゲーム"}
PATIENCE_SECONDS = 120


def require(condition: object, failure: str) -> None:
    if not condition:
        sys.exit(f"The download fails its check: {failure}")


class Trial:
    """A copy of the download in a Japanese folder, with a home of its own."""

    def __init__(self, bundle: Path, folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        self.folder, home = folder, folder / "ホーム"
        self.program = shutil.copytree(bundle, home / "ダウンロード 1", symlinks=True) / "boardgames"
        (folder / "fonts.conf").write_text(f"<fontconfig><cachedir>{home}</cachedir></fontconfig>", "utf-8")
        self.env = {"HOME": str(home), "PATH": "", "LANG": "C.UTF-8", "FONTCONFIG_FILE": str(folder / "fonts.conf")}
        if sys.platform != "linux":
            self.env = dict(os.environ)
        self.log = home / ".local" / "state" / "boardgames_qt" / "log" / "errors.log"

    def run(self, *words: object, program: tuple[str, ...] = ()) -> str:
        command = [*(program or [str(self.program)]), *map(str, words)]
        done = subprocess.run(
            command, env=self.env, cwd=ROOT if program else self.folder, capture_output=True, text=True, check=False
        )
        require(done.returncode == 0, f"{' '.join(command)}: {done.stderr}")
        return done.stdout

    @contextmanager
    def window(self, language: str, *words: object) -> Iterator["Window"]:
        command = [str(self.program), *map(str, words), "--lang", language]
        with subprocess.Popen(command, env=self.env, cwd=self.folder) as process:
            try:
                window = Window(self, process, TITLES[language])
                yield window
                window.press("ctrl+q")
                window.until(lambda: process.poll() is not None, "the window does not quit")
                require(process.returncode == 0, f"the window ended with status {process.returncode}")
            finally:
                process.kill()


class Window:
    def __init__(self, trial: Trial, process: "subprocess.Popen[bytes]", title: str) -> None:
        self._trial, self._proc = trial, Path("/proc", str(process.pid))
        search = ("search", "--all", "--onlyvisible", "--pid", str(process.pid), "--name", title)
        self.until(lambda: self._xdotool(*search), f"no window called {title} opens")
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

    def until(self, condition: Callable[[], object], failure: str) -> None:
        deadline, log = time.monotonic() + PATIENCE_SECONDS, self._trial.log
        while True:
            met = condition()
            require(not log.exists(), f"an error was logged in {log}")
            if met:
                return
            require(time.monotonic() < deadline, failure)
            time.sleep(0.2)

    def photograph(self, name: str) -> None:
        """For a person to look at."""
        time.sleep(1.5)
        code = "import sys; from PySide6.QtGui import QGuiApplication as A; a = A(); "
        code += "a.primaryScreen().grabWindow().save(sys.argv[1])"
        self._trial.run(self._trial.folder / f"{name}.png", program=(sys.executable, "-c", code))

    def _xdotool(self, *words: str) -> str:
        env = {**os.environ, "DISPLAY": self._trial.env["DISPLAY"], "LC_ALL": "C.UTF-8"}
        return subprocess.run(["xdotool", *words], env=env, capture_output=True, text=True, check=False).stdout


def check_contents(bundle: Path) -> None:
    viewer = (sys.executable, "-m", "PyInstaller.utils.cliutils.archive_viewer", "--list", "--recursive", "--brief")
    packed = set(subprocess.check_output([*viewer, next(bundle.glob("boardgames*"))], text=True).split())
    for path in (ROOT / "boardgames_qt").rglob("*.py"):
        module = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        require(module in packed, f"it lacks the module {module}")
    for licence in (ROOT / "resources" / "licences").iterdir():
        require((bundle / "licences" / licence.name).is_file(), f"it lacks the licence {licence.name}")


def check_commands(trial: Trial, game: str) -> Path:
    """Bots play in two processes, and the table is drawn exactly as the source draws it. Returns a finished game."""
    seats = ",".join(["normal"] * GAMES[game].players[-1])
    trial.run("simulate", game, "--seats", seats, "--games", 2, "--jobs", 2, "--save", trial.folder / game)
    record, pictures = min((trial.folder / game).iterdir()), set()
    require(json.loads(trial.run("replay", record, "--json"))["finished"], f"{record} is unfinished")
    for language in TITLES:
        ours, expected = (trial.folder / game / f"{name}-{language}.png" for name in ("table", "expected"))
        drawing = ("render", record, "--move", 60, "--lang", language, "-o")
        trial.run(*drawing, ours)
        trial.run(*drawing, expected, program=(sys.executable, "-m", "boardgames_qt"))
        require(ours.read_bytes() == expected.read_bytes(), f"{ours} differs from {expected}")
        pictures.add(ours.read_bytes())
    require(len(pictures) == len(TITLES), f"{game} looks the same in both languages")
    return record


def check_hosting(trial: Trial, record: Path) -> None:
    """On loopback, a phone is sent its table and its pictures, in each format."""
    whole, begun = json.loads(record.read_bytes()), record.with_name("スマホ.bgq")
    seats = [{"name": f"P{seat}"} for seat in range(len(whole["seats"]))]
    begun.write_text(json.dumps({**whole, "seats": seats, "moves": whole["moves"][:60], "result": None}), "utf-8")

    async def join(address: str, token: str) -> None:
        async with aiohttp.ClientSession() as http, http.ws_connect(f"{address}/socket", origin=address) as socket:
            await socket.send_json({"type": "hello", "key": token, "token": "", "lang": "ja"})
            missing = {b"\xff\xd8\xff\xe0", b"\x89PNG", b"RIFF"}
            while missing:
                data = (await socket.receive(PATIENCE_SECONDS)).data
                require(isinstance(data, str | bytes), "a phone is turned away")
                missing.discard(data[16:20])

    command = [str(trial.program), "host", str(begun), "--bind", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, env=trial.env, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout is not None
            link = process.stdout.readline().strip().partition(": ")[2]
            require(link, "it does not host a game")
            asyncio.run(join(*link.split("/#")))
        finally:
            process.kill()


def check_windows(trial: Trial, game: str, record: Path, language: str) -> None:
    with trial.window(language, "aid", game) as window:
        window.press("F1")
        window.photograph(f"{game}-aid-and-rules")
        window.focus()
    whole = json.loads(record.read_bytes())
    begun = record.with_name("途中.bgq")
    begun.write_text(json.dumps({**whole, "moves": whole["moves"][:60], "result": None}), "utf-8")
    require(len(json.loads(trial.run("analyse", begun, "--json"))["moves"]) == 60, f"{begun} is not analysed")
    with trial.window(language, begun) as window:
        window.until(window.workers, f"no bot of {game} starts thinking")
        window.until(lambda: len(json.loads(begun.read_bytes())["moves"]) > 65, f"the bots of {game} do not move")
    with trial.window(language, record) as window:
        window.press("ctrl+r")
        window.until(lambda: window.has_loaded("_multiarray_umath"), f"the review of {game} loads no chart")
        window.until(window.workers, f"the analysis of {game} does not start")
        window.photograph(f"{game}-review")


def check(bundle: Path, folder: Path) -> None:
    trial = Trial(bundle, folder)
    check_contents(bundle)
    records = {}
    for game in GAMES:
        print(f"Checking the commands with {game}.", flush=True)
        records[game] = check_commands(trial, game)
    check_hosting(trial, records["pandemic"])
    if sys.platform != "linux":
        print("The window is checked only on Linux. Open it yourself.")
        return
    xvfb = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1366x768x24"]
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout is not None
            trial.env["DISPLAY"] = f":{server.stdout.readline().strip()}"
            for language in TITLES:
                with trial.window(language) as window:
                    require(window.has_loaded("BIZUDPGothic"), "the window does not use the bundled font")
                    window.photograph(f"home-{language}")
                    window.press("ctrl+l")
                    window.photograph(f"library-{language}")
            for number, (game, record) in enumerate(records.items()):
                print(f"Checking the window with {game}.", flush=True)
                check_windows(trial, game, record, list(TITLES)[number % len(TITLES)])
        finally:
            server.terminate()
    shutil.rmtree(trial.program.parent)
    print(f"The download passes. Its screens are pictured in {folder}.")
