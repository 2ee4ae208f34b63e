"""What Qt needs from a Linux system, found out before Qt can abort for want of it.

packaging/run.py runs this file before anything is installed, so it imports only the standard library.
"""

import ctypes
import os
import shlex
import shutil
import sys

#: Each library with its Debian package: for drawing at all, and for a window on X11 too.
DRAWING = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
}
X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}


def missing(*, x11: bool) -> list[str]:
    """The libraries that cannot be loaded."""
    return [name for name in (DRAWING | X11 if x11 else DRAWING) if sys.platform == "linux" and not _loads(name)]


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_command(libraries: list[str]) -> list[str]:
    """The package manager's command that installs them; empty if the system has none that we know."""
    if shutil.which("apt-get"):
        return ["apt-get", "install", "-y", *((DRAWING | X11)[name] for name in libraries)]
    for manager in ("dnf", "zypper"):
        if shutil.which(manager):
            return [manager, "install", "-y", *(f"{name}()(64bit)" for name in libraries)]
    if shutil.which("pacman"):
        packages = "libglvnd glib2 fontconfig dbus krb5 libxkbcommon-x11 xcb-util-cursor xcb-util-wm xcb-util-keysyms"
        return ["pacman", "-S", "--needed", "--noconfirm", *packages.split()]
    return []


def advice(libraries: list[str]) -> str:
    if command := install_command(libraries):
        return f"Qt needs system libraries that are missing. Run: sudo {shlex.join(command)}"
    return f"Qt needs these system libraries, which are missing: {' '.join(libraries)}"


def uses_x11() -> bool:
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    return chosen.startswith("xcb") or not (chosen or os.environ.get("WAYLAND_DISPLAY"))


def obstacle(*, window: bool) -> str | None:
    """Why Qt cannot start here, in one line, or None."""
    x11 = window and sys.platform == "linux" and uses_x11()
    if libraries := missing(x11=x11):
        return advice(libraries)
    if x11 and not os.environ.get("DISPLAY"):
        return "There is no display to open a window on. The commands simulate, replay, render and pack need none."
    return None
