"""What Qt needs from a Linux system, found out before Qt can abort for want of it.

packaging/run.py runs this file before anything is installed, so it imports only the standard library.
"""

import ctypes
import os
import shlex
import shutil
import sys

GLIBC = (2, 34)
"""The oldest that Qt's wheel runs on."""

#: Each library with its package in Debian and in Arch: for drawing at all, and for a window on X11 or Wayland too.
DRAWING = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5"),
}
X11 = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
}
WAYLAND = {
    "libwayland-client.so.0": ("libwayland-client0", "wayland"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "wayland"),
}
#: Each package manager with its command, and the family of systems that it belongs to.
MANAGERS = {
    "apt-get": ("install -y", "debian"),
    "dnf": ("install -y", "fedora"),
    "zypper": ("install -y", "suse"),
    "pacman": ("-S --needed --noconfirm", "arch"),
}
#: The packages that are not called as their programs are, for each of those managers.
PROGRAMS = {
    "Xvfb": ("xvfb", "xorg-x11-server-Xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    "npm": ("npm", "nodejs-npm", "npm-default", "npm"),
    "objdump": ("binutils",) * 4,
}


def platform_wanted() -> str:
    """Qt's name for the kind of screen that it will use."""
    chosen = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    return next((name for name in ("xcb", "wayland") if chosen.startswith(name)), chosen)


def missing(screen: str = "") -> list[str]:
    """The libraries that cannot be loaded, of those for drawing and for a window on that kind of screen."""
    needed = DRAWING | {"xcb": X11, "wayland": WAYLAND}.get(screen, {})
    return [name for name in needed if sys.platform == "linux" and not _loads(name)]


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def manager() -> str:
    """The system's own, if others are installed too. Empty if it has none that we know."""
    import platform

    try:
        release = platform.freedesktop_os_release()
    except OSError:
        release = {}
    family = f"{release.get('ID')} {release.get('ID_LIKE')}"
    return min(filter(shutil.which, MANAGERS), key=lambda name: MANAGERS[name][1] not in family, default="")


def install_command(wanted: list[str]) -> list[str]:
    """For libraries or programs. Empty if there is no manager."""
    if not (name := manager()):
        return []
    return [name, *MANAGERS[name][0].split(), *dict.fromkeys(_package(each, name) for each in wanted)]


def _package(wanted: str, name: str) -> str:
    if packages := (DRAWING | X11 | WAYLAND).get(wanted):
        return dict(zip(("apt-get", "pacman"), packages, strict=True)).get(name, f"{wanted}()(64bit)")
    return dict(zip(MANAGERS, PROGRAMS.get(wanted, ()), strict=False)).get(name, wanted)


def how_to_install(wanted: list[str]) -> str:
    command = install_command(wanted)
    return f"Run: sudo {shlex.join(command)}" if command else f"Install: {' '.join(wanted)}"


def advice(libraries: list[str]) -> str:
    return f"Qt needs system libraries that are missing. {how_to_install(libraries)}"


def old_glibc() -> str | None:
    """Why Qt's wheel cannot be installed here, if that is why."""
    import platform

    name, version = platform.libc_ver()
    if name == "glibc" and tuple(map(int, version.split(".")[:2])) < GLIBC:
        return f"Qt needs glibc {GLIBC[0]}.{GLIBC[1]} or later, and this system has {version}."
    return None


def obstacle(*, window: bool) -> str | None:
    """Why Qt cannot start here, in one line, or None."""
    screen = platform_wanted() if window and sys.platform == "linux" else ""
    if libraries := missing(screen):
        return advice(libraries)
    if screen == "xcb" and not os.environ.get("DISPLAY"):
        return "There is no display to open a window on. Every command but play and aid works without one."
    return None
