import pytest

from common.contents import is_shipped

WHEELS = "/build/env/lib/python3.11/site-packages/"


def from_wheel(path, kind="BINARY"):
    return is_shipped(path, WHEELS + path, kind)


@pytest.mark.parametrize(
    "path",
    [
        "PySide6/Qt/lib/libQt6Charts.so.6",
        "PySide6/Qt/lib/libQt6VirtualKeyboard.so.6",
        "PySide6/Qt/lib/QtVirtualKeyboard.framework/Versions/A/Resources/Info.plist",
        "PySide6\\Qt6VirtualKeyboard.dll",
        "PySide6/QtGraphs.abi3.so",
        "PySide6/Qt/lib/libQt6WaylandCompositor.so.6",
        "PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so",
    ],
)
def test_parts_of_qt_under_the_gpl_alone_stay_out(path):
    assert not from_wheel(path)


@pytest.mark.parametrize("name", ["libreadline.so.8", "libgdbm.so.6", "libunheardof.so.1", "libstdc++.so.6"])
def test_a_system_library_stays_out_unless_it_is_listed(name):
    assert not is_shipped(name, f"/usr/lib/{name}", "BINARY")


@pytest.mark.parametrize("name", ["libxcb-cursor.so.0", "libpython3.11.so.1.0", "VCRUNTIME140.dll", "Python"])
def test_python_and_what_systems_often_lack_go_in(name):
    assert is_shipped(name, f"/usr/lib/{name}", "BINARY")


@pytest.mark.parametrize(
    "path",
    [
        "PySide6/Qt/lib/libQt6Widgets.so.6",
        "PySide6/Qt/lib/QtMultimedia.framework/Versions/A/QtMultimedia",
        "PySide6\\plugins\\platforms\\qwindows.dll",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "PySide6/Qt/plugins/platforms/libqoffscreen.so",
        "PySide6/Qt/translations/qtbase_es.qm",
        "numpy.libs/libscipy_openblas64_.so",
        "sobremesa/assets/anything/added/later.bin",
    ],
)
def test_what_the_app_uses_goes_in_on_every_system(path):
    assert from_wheel(path)


def test_openssl_goes_in_except_on_linux():
    for name in ("libssl-3-x64.dll", "libcrypto-3.dll", "libssl.3.dylib", "libcrypto.3.dylib"):
        assert is_shipped(name, f"/python/{name}", "BINARY")
    assert not is_shipped("libcrypto.so.3", "/usr/lib/libcrypto.so.3", "BINARY")


def test_a_link_goes_with_its_target():
    assert is_shipped("libQt6Gui.so.6", "PySide6/Qt/lib/libQt6Gui.so.6", "SYMLINK")
    assert not is_shipped("libavcodec.so.61", "PySide6/Qt/lib/libavcodec.so.61", "SYMLINK")
    assert not is_shipped("PySide6/Qt/lib/QtQml.framework/Versions/Current", "A", "SYMLINK")
    assert is_shipped("PySide6/Qt/lib/QtGui.framework/Versions/Current", "A", "SYMLINK")
