"""Typing under fcitx, for which Qt's wheel has no plugin. It has one for IBus, and fcitx answers as IBus too."""

import re
from collections.abc import Mapping


def fcitx_as_ibus(environment: Mapping[str, str]) -> dict[str, str]:
    """The variables to set, if any."""
    chosen = {name: environment[name] for name in ("QT_IM_MODULE", "QT_IM_MODULES") if environment.get(name)}
    if not chosen and not environment.get("WAYLAND_DISPLAY"):  # Wayland has a protocol of its own for this
        chosen = {"QT_IM_MODULE": environment.get("XMODIFIERS", "").removeprefix("@im=")}
    changed = {name: re.sub("fcitx5?", "ibus", value) for name, value in chosen.items() if "fcitx" in value}
    # Without the portal, Qt's plugin does nothing unless IBus itself is installed.
    return changed | {"IBUS_USE_PORTAL": "1"} if changed else {}
