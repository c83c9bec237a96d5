"""Building the disk image for this Mac's processor, signed and notarised when credentials are given."""

import json
import os
import platform
from pathlib import Path

from common.bundle import ICONS, freeze_here
from common.project import DIST, VERSION
from common.steps import Failure, output, run, say, step
from macos.plist import OLDEST_MACOS

PROCESSOR = "apple-silicon" if platform.machine() == "arm64" else "intel"
IMAGE = DIST / f"sobremesa-{VERSION}-macos-{PROCESSOR}.dmg"


def _notarise(profile: str) -> None:
    with step("Notarising"):
        options = ["--keychain-profile", profile, "--wait", "--output-format", "json"]
        if keychain := os.environ.get("SOBREMESA_NOTARY_KEYCHAIN"):
            options += ["--keychain", keychain]
        verdict = json.loads(output("xcrun", "notarytool", "submit", IMAGE, *options))
        if verdict["status"] != "Accepted":
            raise Failure(f"Apple refused the image. `xcrun notarytool log {verdict['id']}` says why.")
        run("xcrun", "stapler", "staple", IMAGE)


def build() -> list[Path]:
    import dmgbuild  # It is installed on macOS only.

    identity = os.environ.get("SOBREMESA_SIGNING_IDENTITY")
    profile = os.environ.get("SOBREMESA_NOTARY_PROFILE")
    if profile and not identity:
        raise Failure("Apple notarises only what is signed: set SOBREMESA_SIGNING_IDENTITY too.")
    # Compile for the oldest system, and have uv choose wheels for it, whatever this Mac runs.
    os.environ["MACOSX_DEPLOYMENT_TARGET"] = OLDEST_MACOS
    # Otherwise PyInstaller only warns when it cannot sign the app.
    os.environ["PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR"] = "1"
    target = "aarch64-apple-darwin" if platform.machine() == "arm64" else "x86_64-apple-darwin"
    app = freeze_here(f"--python-platform={target}").with_name("Sobremesa.app")
    with step("Packing the disk image"):
        settings = {
            "files": [str(app)],
            "symlinks": {"Applications": "/Applications"},
            "icon": str(ICONS / "sobremesa.icns"),
            "background": "builtin-arrow",
            "icon_locations": {app.name: (140, 120), "Applications": (500, 120)},
        }
        dmgbuild.build_dmg(str(IMAGE), "Sobremesa", settings=settings)
    if identity:
        run("codesign", "--sign", identity, "--timestamp", IMAGE)
    if profile:
        _notarise(profile)
    else:
        say("The image is not notarised, so macOS will warn before it opens the app.")
    return [IMAGE]
