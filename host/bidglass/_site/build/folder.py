"""What goes into the site's folder. The build needs a checkout, with its npm packages."""

import base64
import hashlib
import json
import shutil
import subprocess
from importlib import metadata, resources
from pathlib import Path
from typing import Any

from resvg_py import svg_to_bytes

from bidglass._formats.text import write_file
from bidglass._site.build.manual import manual
from bidglass._web import texts

ROOT = Path(__file__).parents[4]
_NPM = ROOT / "node_modules"
_PACKAGES = ("bidglass", "shared_rules", "chardet")
# Some hosts do not know that a .mjs file is a script.
_OF_PYODIDE = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
_LOADED_BY_THE_WORKER = ("pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip", "bidglass.zip")
_NIGHT = "#0e1420"
_ICON_SIZES = (180, 192, 512)
_HEAD = f"""<meta http-equiv="Content-Security-Policy" content="default-src 'self'; base-uri 'none'">
    <meta name="theme-color" content="{_NIGHT}">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icons/180.png">
    <script defer src="static/start.js" data-main="./site/main.js">"""
_MANIFEST = {
    "name": "Bidglass",
    "start_url": "./",
    "display": "standalone",
    "background_color": _NIGHT,
    "theme_color": _NIGHT,
    "icons": [
        {"src": f"icons/{n}.png", "sizes": f"{n}x{n}", "type": "image/png"} for n in _ICON_SIZES
    ],
}


def _licences() -> str:
    """Pyodide's package has no copy of its licence, so the texts come from SPDX's list."""

    def spdx(name: str) -> str:
        listed = _NPM / "spdx-license-list" / "licenses" / f"{name}.json"
        return str(json.loads(listed.read_bytes())["licenseText"])

    about = json.loads((_NPM / "pyodide" / "package.json").read_bytes())
    parts = {
        "Bidglass": (ROOT / "LICENSE").read_text("utf-8"),
        f"Pyodide {about['version']}, in pyodide/. Its source is at {about['homepage']}": spdx(
            "MPL-2.0"
        ),
        "Python, in pyodide/. Its library is cut down to the modules in use, which are compiled": spdx(
            "Python-2.0.1"
        ),
        "chardet, in bidglass.zip": metadata.distribution("chardet").read_text("licenses/LICENSE"),
    }
    return "".join(f"{title}\n{'=' * 80}\n\n{text}\n\n" for title, text in parts.items())


def _add_python(site: Path) -> None:
    (site / "pyodide").mkdir()
    for theirs, ours in _OF_PYODIDE.items():
        shutil.copyfile(_NPM / "pyodide" / theirs, site / "pyodide" / ours)
    lock = json.loads((_NPM / "pyodide" / "pyodide-lock.json").read_bytes())
    write_file(site / "pyodide" / "pyodide-lock.json", json.dumps(lock | {"packages": {}}))
    folders = _NPM / "pyodide", site, *map(resources.files, _PACKAGES)
    subprocess.run(
        ["node", Path(__file__).with_name("bytecode.js"), *map(str, folders)], check=True
    )


def _page(site: Path) -> dict[str, str | bytes]:
    """The site's index.html, which holds what a server would answer at the page's start."""
    page = (texts.STATIC / "index.html").read_text("utf-8")
    icon = (texts.STATIC / "icon.svg").read_text("utf-8")
    hello: dict[str, Any] = texts.constants() | {
        "isSite": True,
        "isHost": True,
        "hasKey": True,
        "folder": "",
    }
    size = sum((site / name).stat().st_size for name in _LOADED_BY_THE_WORKER)
    page = page.replace(
        "<progress", f'<progress max="{size * 5 // 4}"'
    )  # the rest is Python's start
    return {
        "index.html": page.replace('<script defer src="static/start.js">', _HEAD),
        "manifest.json": json.dumps(_MANIFEST),
        "LICENSES.txt": _licences(),
        "api/hello": json.dumps(hello),
        **{f"api/texts/{code}": json.dumps(texts.texts_in(code)) for code in hello["languages"]},
        **{
            f"icons/{n}.png": svg_to_bytes(svg_string=icon, background=_NIGHT, width=n, height=n)
            for n in _ICON_SIZES
        },
    }


def add_offline_list(site: Path) -> None:
    """Any change to a file changes the service worker, by which a browser knows of a new version."""
    worker, source = site / "offline.js", site / "static" / "site" / "offline.js"
    digests = {
        path.relative_to(site).as_posix(): base64.b64encode(
            hashlib.sha256(path.read_bytes()).digest()
        ).decode()
        for path in sorted(site.rglob("*"))
        if path.is_file() and path != worker
    }
    version = hashlib.sha256(repr(digests).encode()).hexdigest()[:16]
    listed = json.dumps({"version": version, "digests": digests})
    write_file(worker, f"self.site = {listed};\n{source.read_text('utf-8')}")


def build(site: Path) -> None:
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(texts.STATIC, site / "static", ignore=shutil.ignore_patterns("index.html"))
    _add_python(site)
    for name, content in (_page(site) | manual(ROOT)).items():
        write_file(site / name, content)
    add_offline_list(site)
