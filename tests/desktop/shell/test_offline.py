import json
import os
import subprocess
import sys

from sobremesa.core import new_match

NETWORK = ["sobremesa.net", "aiohttp", "cryptography", "ifaddr", "segno", "truststore", "zeroconf", "ssl"]
# The bot's process is reached through a pair of Unix sockets, which have no address.
SCRIPT = """
import json, socket, sys

opened = []

def note_sockets(event, arguments):
    is_pair = event == "socket.__new__" and arguments[1] == getattr(socket, "AF_UNIX", None)
    if event.startswith("socket.") and event != "socket.gethostname" and not is_pair:
        opened.append(event)

def look():
    window = app.window
    if window.table.timeline.cursor >= 3:
        window.go_home()
        window.set_up("monopoly")
        app.processEvents()
        print(json.dumps({"modules": list(sys.modules), "sockets": opened}))
        window.close()
        app.quit()

if __name__ == "__main__":
    sys.addaudithook(note_sockets)
    from PySide6.QtCore import QTimer
    from sobremesa.desktop.cli.main import main
    from sobremesa.desktop.shell.app import application

    app = application()
    timer = QTimer(interval=300, timeout=look)
    timer.start()
    sys.exit(main(sys.argv[1:]))
"""


def test_play_at_one_computer_opens_no_socket_and_loads_nothing_of_the_network(tmp_path):
    script, save = tmp_path / "play.py", tmp_path / "game.sobremesa"
    script.write_text(SCRIPT, encoding="utf-8")
    new_match("monopoly", ["bot:easy", "bot:easy", "bot:easy", "Ana"], seed=1).save(save)
    (tmp_path / "settings.json").write_text('{"speed": "instant", "sound": false}', encoding="utf-8")

    variables = os.environ | {"SOBREMESA_HOME": str(tmp_path)}
    seen = json.loads(subprocess.check_output([sys.executable, script, save], env=variables, timeout=120))

    assert seen["sockets"] == []
    assert "sobremesa.host.bot_process" in seen["modules"]
    assert [name for name in NETWORK if name in seen["modules"]] == []
