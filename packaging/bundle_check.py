"""Use the download, and exit with the cause if anything fails."""

import asyncio
import json
import shutil
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import aiohttp
from bundle_recipe import NAME, ROOT, modules
from bundle_trial import PATIENCE_SECONDS, PROGRAM, TITLES, Trial, require

from boardgames_qt import GAMES
from boardgames_qt.shipped import pack_path
from boardgames_qt.storage.pack_gifts import TEXT

#: Without these it would still start, but silent, or blind to some pictures, or on only some desktops.
LIBRARIES = ("_miniaudio", "_cffi_backend", "qjpeg", "qwebp", "qsvg")
LINUX_LIBRARIES = ("qwayland", "xdg-shell", "bradient", "Qt6WaylandClient", "ibusplatforminputcontextplugin")


def check_contents(bundle: Path) -> None:
    viewer = (sys.executable, "-m", "PyInstaller.utils.cliutils.archive_viewer", "--list", "--recursive", "--brief")
    packed = set(subprocess.check_output([*viewer, bundle / PROGRAM], text=True).split())
    for module in modules():
        require(module in packed, f"it lacks the module {module}")
    resources = next(bundle.rglob("_data")) / "resources"
    for path in (ROOT / "resources").rglob("*.*"):
        require((resources / path.relative_to(ROOT / "resources")).exists(), f"it lacks {path}")
    carried = {path.name.removeprefix("lib").partition(".")[0] for path in bundle.rglob("*.*")}
    for library in LIBRARIES + LINUX_LIBRARIES * (sys.platform == "linux"):
        require(library in carried, f"it lacks the library {library}")


def begun(record: Path, name: str, **changes: object) -> Path:
    """A copy of a finished game, cut short."""
    whole, path = json.loads(record.read_bytes()), record.with_name(name)
    path.write_text(json.dumps({**whole, "moves": whole["moves"][:60], "result": None, **changes}), "utf-8")
    return path


def has_gone_on(game: Path) -> bool:
    with suppress(PermissionError):  # Windows refuses while the file is being replaced
        return len(json.loads(game.read_bytes())["moves"]) > 65
    return False


def check_pack(trial: Trial, game: str) -> None:
    """A pack is unzipped, and a failure has its line and its status."""
    gift = trial.folder / "贈り物.bgpack"
    require(trial.run("pack", "check", gift, status=1).startswith("boardgames: "), "a command fails without a word")
    with zipfile.ZipFile(gift, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(pack_path(game), TEXT)
    require("a playable pack" in trial.run("pack", "check", gift), f"{gift} is not read")


def check_commands(trial: Trial, game: str) -> Path:
    """Bots play in two processes, and the table is drawn exactly as the source draws it. Returns a finished game."""
    seats = ",".join(["normal"] * GAMES[game].players[-1])
    trial.run("simulate", game, "--seats", seats, "--games", 2, "--jobs", 2, "--save", trial.folder / game)
    record, pictures = min((trial.folder / game).iterdir()), set()
    require(json.loads(trial.run("replay", record, "--json"))["finished"], f"{record} is unfinished")
    going = begun(record, "途中.bgq")
    require(len(json.loads(trial.run("analyse", going, "--json"))["moves"]) == 60, f"{going} is not analysed")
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
    seats = [{"name": f"P{seat}"} for seat in range(len(json.loads(record.read_bytes())["seats"]))]
    hosted = begun(record, "スマホ.bgq", seats=seats)

    async def join(address: str, token: str) -> None:
        async with aiohttp.ClientSession() as http, http.ws_connect(f"{address}/socket", origin=address) as socket:
            await socket.send_json({"type": "hello", "key": token, "token": "", "lang": "ja"})
            missing = {b"\xff\xd8\xff\xe0", b"\x89PNG", b"RIFF"}
            while missing:
                data = (await socket.receive(PATIENCE_SECONDS)).data
                require(isinstance(data, str | bytes), "a phone is turned away")
                missing.discard(data[16:20])

    command = [str(trial.program), "host", str(hosted), "--bind", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, env=trial.env, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout is not None
            link = process.stdout.readline().strip().partition(": ")[2]
            require(link, "it does not host a game")
            asyncio.run(join(*link.split("/#")))
        finally:
            process.kill()


def check_screens(trial: Trial, game: str, record: Path, language: str) -> None:
    with trial.window(language, "aid", game) as window:
        window.press("F1")
        window.photograph(f"{game}-aid-and-rules")
        window.focus()
    going = begun(record, "途中.bgq")
    with trial.window(language, going):
        trial.until(lambda: has_gone_on(going), f"the bots of {game} do not move")
    with trial.window(language, record) as window:
        window.press("ctrl+r")
        trial.until(lambda: window.has_loaded("_multiarray_umath"), f"the review of {game} loads no chart")
        trial.until(window.workers, f"the analysis of {game} does not start")
        window.photograph(f"{game}-review")


def check_sound(trial: Trial, record: Path) -> None:
    """The sound process lasts only while it has a device, so ALSA is given one that leads nowhere."""
    (devices := Path(trial.env["HOME"], ".asoundrc")).write_text("pcm.!default null", "utf-8")
    with trial.window("en", begun(record, "音.bgq")) as window:
        trial.until(lambda: window.a_worker_has_loaded("_cffi_backend"), "the sound process does not start")
    devices.unlink()


def check_on_x11(trial: Trial, records: dict[str, Path]) -> None:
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
            check_sound(trial, records["pandemic"])
            for number, (game, record) in enumerate(records.items()):
                print(f"Checking the window with {game}.", flush=True)
                check_screens(trial, game, record, list(TITLES)[number % len(TITLES)])
        finally:
            server.terminate()
    print(f"Its screens are pictured in {trial.folder}.")


def check_without_console(trial: Trial, record: Path) -> None:
    """On Windows, the program that the Start menu runs has bots move, and closes when it is asked to."""
    going = begun(record, "途中.bgq")
    with subprocess.Popen([trial.copy / f"{NAME}.exe", going], env=trial.env, cwd=trial.folder) as process:
        try:
            trial.until(lambda: has_gone_on(going), "the bots do not move in the window")
            subprocess.run(["taskkill", "/PID", str(process.pid)], capture_output=True, check=False)
            trial.until(lambda: process.poll() is not None, "the window does not close")
            require(process.returncode == 0, f"the window ended with status {process.returncode}")
        finally:
            process.kill()


def check(bundle: Path, folder: Path) -> None:
    check_contents(bundle)
    trial, records = Trial(bundle, folder), {}
    check_pack(trial, "pandemic")
    for game in GAMES:
        print(f"Checking the commands with {game}.", flush=True)
        records[game] = check_commands(trial, game)
    check_hosting(trial, records["pandemic"])
    if sys.platform == "linux":
        check_on_x11(trial, records)
    elif sys.platform == "win32":
        check_without_console(trial, records["pandemic"])
    else:
        print("The window is not checked on this system. Open it yourself.")
    shutil.rmtree(trial.copy, ignore_errors=True)
    print("The download passes.", flush=True)
