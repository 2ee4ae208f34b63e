"""Set everything up, then open the application, run its tests or build the download.

    python3 packaging/run.py [ARGUMENTS]          the application, as `boardgames ARGUMENTS`
    python3 packaging/run.py test [ARGUMENTS]     the tests, as `pytest ARGUMENTS`
    python3 packaging/run.py lint                 ruff, mypy and import-linter; for the phones' page, ESLint and tsc
    python3 packaging/run.py bundle               the download, built in dist/ and checked

Python packages go into .venv in the checkout. This file uses only the standard library, and no syntax that would keep
an older Python from reaching the version check.
"""

from __future__ import annotations

import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
OLDEST = (3, 11)
WINDOWLESS = {"simulate", "replay", "analyse", "import", "pack", "-h", "--help"}
#: The commands that do not use the desktop's own kind of screen, each with the kind that it does.
SCREENS = {"test": "xcb", "bundle": "xcb", "render": "", "export": "", "host": "", "lint": ""}
#: By command, the programs that it runs.
PROGRAMS = {"test": ("Xvfb", "xdotool", "chromium"), "lint": ("npm",), "bundle": ("Xvfb", "xdotool", "objdump")}
#: By command, the optional dependencies that it needs.
EXTRAS = {"test": ("test", "lint"), "lint": ("test", "lint"), "bundle": ("bundle",)}


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def as_root(command: list[str]) -> bool:
    """Run a package manager if that needs no password. Its output goes to stderr, away from the command's own."""
    if os.geteuid() != 0:
        if (
            not shutil.which("sudo")
            or subprocess.run(["sudo", "-n", "true"], capture_output=True, check=False).returncode
        ):
            return False
        prefix = ["sudo", "-n", "env", "DEBIAN_FRONTEND=noninteractive"]
    else:
        prefix = ["env", "DEBIAN_FRONTEND=noninteractive"]
    say(f"Installing missing system packages: {shlex.join(command)}")
    if command[0] == "apt-get":
        subprocess.run([*prefix, "apt-get", "update", "-qq"], stdout=sys.stderr, check=False)
    return subprocess.run([*prefix, *command], stdout=sys.stderr, check=False).returncode == 0


def the_system() -> dict[str, Any]:
    return runpy.run_path(str(ROOT / "boardgames_qt" / "app" / "startup" / "system.py"))


def ensure_system(command: str) -> None:
    if sys.platform != "linux" or command in WINDOWLESS:
        return
    system = the_system()

    def installed(wanted: list[str]) -> bool:
        return not wanted or bool((install := system["install_command"](wanted)) and as_root(install))

    if not installed(libraries := system["missing"](SCREENS.get(command, system["platform_wanted"]()))):
        sys.exit(system["advice"](libraries))
    if not installed(programs := [program for program in PROGRAMS.get(command, ()) if not shutil.which(program)]):
        remedy = system["how_to_install"](programs)
        if command != "test":
            sys.exit(f"That needs programs that are missing. {remedy}")
        say(f"Without some programs, the tests in a real window or a browser will be skipped. {remedy}")


def ensure_packages(extras: tuple[str, ...]) -> None:
    """Install what pyproject.toml lists, unless the same list has been installed before, for the same Python."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = project["dependencies"] + [name for extra in extras for name in project["optional-dependencies"][extra]]
    stamp = VENV / "installed.txt"
    installed = set(stamp.read_text("utf-8").splitlines()) if stamp.exists() else set()
    if {*wanted, interpreter()} <= installed:
        return
    if sys.platform == "linux" and (too_old := the_system()["old_glibc"]()):
        sys.exit(too_old)
    if not has_pip():
        say(f"The Python that {VENV} was made with has changed." if installed else "Setting up. This happens once.")
        create_venv()
        installed = set()
    say(f"Installing Python packages into {VENV}.")
    if subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", *wanted], stdout=sys.stderr, check=False).returncode:
        sys.exit("The Python packages could not be installed; pip's reason is above.")
    listed = {name for names in (project["dependencies"], *project["optional-dependencies"].values()) for name in names}
    stamp.write_text("\n".join(sorted({*wanted, *(installed & listed), interpreter()})), "utf-8")


def interpreter() -> str:
    """A line that changes when the Python under the environment does. Starting it would slow every launch."""
    try:
        home = re.findall(r"(?m)^home *= *(.*)$", (VENV / "pyvenv.cfg").read_text("utf-8"))[0]
        found = [path.stat() for path in (PYTHON, *([Path(home, "python.exe")] if os.name == "nt" else []))]
    except (OSError, IndexError):
        return "no interpreter"
    return f"interpreter {[(status.st_size, status.st_mtime_ns) for status in found]}"


def has_pip() -> bool:
    """An environment has none once its Python is gone, or is another version."""
    try:
        return subprocess.run([PYTHON, "-m", "pip", "-V"], capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def create_venv() -> None:
    def created() -> bool:
        command = [sys.executable, "-m", "venv", "--clear", str(VENV)]
        return subprocess.run(command, capture_output=True, check=False).returncode == 0

    if created():
        return
    problem = f"{VENV} could not be created. Is its folder writable?"
    if sys.platform != "linux" or the_system()["manager"]() != "apt-get":
        sys.exit(problem)
    # Debian ships Python without the part of venv that brings pip.
    install = ["apt-get", "install", "-y", f"python{sys.version_info.major}.{sys.version_info.minor}-venv"]
    if not (as_root(install) and created()):
        sys.exit(f"{problem} If it is, run: sudo {shlex.join(install)}")


def check_page() -> int:
    tools, page = ROOT / "packaging" / "web", "resources/phone"
    if subprocess.call([shutil.which("npm") or "npm", "ci", "--silent", "--no-audit", "--no-fund"], cwd=tools):
        sys.exit("The JavaScript checkers could not be installed.")
    checks = (
        ["eslint/bin/eslint.js", "-c", str(tools / "eslint.config.js"), page],
        ["typescript/bin/tsc", "-p", str(tools)],
        ["prettier/bin/prettier.cjs", "--check", "--log-level", "warn", "--print-width", "120", f"{page}/**/*.js"],
    )
    return max(subprocess.call(["node", tools / "node_modules" / tool, *rest], cwd=ROOT) for tool, *rest in checks)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST:
        sys.exit("Python 3.11 or later is needed.")
    command = arguments[0] if arguments else ""
    ensure_system(command)
    ensure_packages(EXTRAS.get(command, ()))
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    if command == "test":
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", "--dist=worksteal", *arguments[1:]], cwd=ROOT)
    if command == "lint":
        checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
        return max(check_page(), *(subprocess.call([BIN / tool, *rest], cwd=ROOT) for tool, *rest in checks))
    if command == "bundle":
        return subprocess.call([PYTHON, ROOT / "packaging" / "bundle.py"], cwd=ROOT)
    application = [str(PYTHON), "-m", "boardgames_qt", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, application)
    return subprocess.call(application)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
