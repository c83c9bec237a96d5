"""What goes into a bundle, out of all that PyInstaller finds.

Qt's parts and the system's libraries get in only by being listed here. That keeps the bundle small, and
keeps out what is under the GPL alone, such as readline, Qt Charts and Qt's virtual keyboard.
"""

import re
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

EXCLUDED_MODULES = [
    *("readline", "curses", "_curses", "dbm", "tkinter", "sqlite3"),
    *("bz2", "_bz2", "lzma", "_lzma", "_uuid", "setuptools", "pkg_resources", "_distutils_hack", "packaging"),
    *("pyqtgraph.examples", "pyqtgraph.opengl", "PySide6.QtUiTools"),
    "fsrs.optimizer",  # it would bring PyTorch and pandas, where they are installed
]
# Under the LGPL, so a player must be able to replace them: they stay files, outside the program's archive.
REPLACEABLE_PACKAGES = ["zeroconf"]

QT_MODULES = {
    *("Core", "Gui", "Widgets", "Svg", "SvgWidgets", "Test", "DBus", "XcbQpa", "WaylandClient"),
    *("Multimedia", "Network", "Concurrent"),  # Sound.
    *("OpenGL", "OpenGLWidgets"),  # pyqtgraph imports these.
}
QT_PLUGINS = [
    *("platforms/*qxcb*", "platforms/*qwayland*", "platforms/*qwindows*", "platforms/*qcocoa*"),
    *("platforms/*qoffscreen*", "platformthemes/*", "styles/*", "wayland-decoration-client/*"),
    *(
        "wayland-shell-integration/*xdg-shell*",
        "platforminputcontexts/*compose*",
        "platforminputcontexts/*ibus*",
    ),
    *("iconengines/*", "imageformats/*qsvg*", "imageformats/*qjpeg*", "imageformats/*qico.*"),
    *("multimedia/*windowsmedia*", "multimedia/*darwinmedia*"),
]
# Sound effects play without FFmpeg, and nothing is drawn with OpenGL.
QT_LEFTOVERS = re.compile(r"(lib)?(avcodec|avformat|avutil|swresample|swscale|opengl32sw)\b")

# Distributions often lack these. Every other Linux library must be the system's own, to match its drivers.
XCB_UTILITIES = [
    f"libxcb-{name}.so.*" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")
]
OUTSIDE_LIBRARIES = [
    *("libpython3*", "python3*.dll", "python", "vcruntime140*.dll", "msvcp140*.dll"),
    *("ffi-*.dll", "libffi-*.dll", "libexpat.dll", "zlib.dll", "zlib1.dll", *XCB_UTILITIES),
    # On Linux, OpenSSL is the system's own, which gets its updates and knows where its certificates are.
    *("libssl-3*.dll", "libcrypto-3*.dll", "libssl.3.dylib", "libcrypto.3.dylib"),
]


def _matches(name: str, patterns: list[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def _has_unlisted_qt_module(path: PurePosixPath) -> bool:
    found = (re.match(r"(?:lib)?Qt6?([A-Z0-9]\w*)", part) for part in path.parts)
    return any(match and match[1] not in QT_MODULES for match in found)


def is_shipped(destination: str, source: str, kind: str) -> bool:
    """Judge an entry of PyInstaller's tables. A link's source is its target, and it goes where that goes."""
    path = PurePosixPath(destination.replace("\\", "/"))
    if kind == "SYMLINK":
        path = path.parent / source
    if path.parts[0] == "PySide6":
        if "plugins" in path.parts:
            return _matches("/".join(path.parts[-2:]), QT_PLUGINS)
        if "translations" in path.parts:
            return path.name.startswith("qtbase_")
        return not _has_unlisted_qt_module(path) and not QT_LEFTOVERS.match(path.name)
    if kind == "BINARY" and "site-packages" not in source:
        return _matches(path.name.lower(), OUTSIDE_LIBRARIES)
    # These record the folder that the bundle was built in.
    return path.name not in ("direct_url.json", "uv_cache.json")
