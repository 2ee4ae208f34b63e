"""The one file: the phones' style and modules, a game's data, and a policy that lets nothing else be loaded."""

import re
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from boardgames_qt.app.phones.server.scene import Data
from boardgames_qt.app.sharing.album import as_json
from boardgames_qt.app.sharing.phrases import NO_SCRIPT
from boardgames_qt.data import RESOURCES
from boardgames_qt.tabletop.language import language, say

PHONE = RESOURCES / "phone"
SHARED = PHONE / "shared"
POLICY = (
    "default-src 'none'; script-src {script}; style-src {style}; img-src data:; base-uri 'none'; form-action 'none'"
)
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|class|function) (\w+))", re.MULTILINE)


def page_of(data: Data) -> bytes:
    script = '"use strict";\n' + "".join(_joined(SHARED / "main.js", {}).values())
    style = _read(PHONE / "style.css") + _read(SHARED / "style.css")
    page = Template(_read(SHARED / "index.html")).substitute(
        lang=language(),
        policy=POLICY.format(script=_digest(script), style=_digest(style)),
        title=escape(data["title"]),
        no_script=escape(say(NO_SCRIPT)),
        style=style,
        story=as_json(data).decode(),
        script=script,
    )
    return page.encode()


def _joined(module: Path, done: dict[Path, str]) -> dict[Path, str]:
    """A file has no address to import from, so each module becomes a function, after those that it imports."""

    def link(found: re.Match[str]) -> str:
        other = (module.parent / found[2]).resolve()
        if other not in done:
            _joined(other, done)
        return f"const {found[1]} = {_name(other)};"

    source = _IMPORT.sub(link, _read(module))
    body, names = _EXPORT.sub("", source), ", ".join(_EXPORT.findall(source))
    done[module] = f"const {_name(module)} = (() => {{\n{body}return {{ {names} }};\n}})();\n"
    return done


def _name(module: Path) -> str:
    return f"{module.parent.name}_{module.stem}"


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
