"""Starts the server and nginx from the example files that hosts are given."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path
from string import Template

from tools.network.namespaces import Machine

EXAMPLES = Path(__file__).parents[2] / "packaging/linux/hosting"
SOBREMESA = [sys.executable, "-m", "sobremesa.desktop"]
_NAME = "games.example.org"
_NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr crit;
events {}
http { access_log off; include site.conf; }
"""


def unit_command(data: Path, proxy_address: str | None) -> list[str]:
    """The unit's ExecStart, with its variables filled in as systemd does."""
    unit = (EXAMPLES / "sobremesa.service").read_text(encoding="utf-8")
    behind_nginx, direct = re.findall(r'"OPTIONS=(.*)"', unit)
    options = behind_nginx.replace(_NAME, proxy_address) if proxy_address else direct
    (line,) = re.findall(r"^ExecStart=sobremesa (.*)", unit, re.MULTILINE)
    words = Template(line).substitute(STATE_DIRECTORY=shlex.quote(str(data)), OPTIONS=options)
    return [*SOBREMESA, *shlex.split(words)]


def link_of(server: "subprocess.Popen[bytes]") -> str:
    """Waits until it listens."""
    if not (line := server.stdout and server.stdout.readline()):
        raise SystemExit("FAILED: the server did not start")
    return str(json.loads(line)["link"])


def start_nginx(machine: Machine, folder: Path) -> "subprocess.Popen[bytes]":
    """Its certificate, for the machine's address, is `fullchain.pem` in the folder."""
    request = (
        "req -x509 -newkey rsa:2048 -nodes -days 1 -keyout privkey.pem -out fullchain.pem -subj /CN=trial"
    )
    names = ["-addext", f"subjectAltName=IP:{machine.address}"]
    subprocess.run(["openssl", *request.split(), *names], cwd=folder, check=True, capture_output=True)
    site = (EXAMPLES / "nginx.conf").read_text(encoding="utf-8")
    (folder / "site.conf").write_text(site.replace(f"/etc/letsencrypt/live/{_NAME}", str(folder)), "utf-8")
    (folder / "nginx.conf").write_text(_NGINX, encoding="utf-8")
    return machine.start("nginx", "-e", "stderr", "-p", folder, "-c", folder / "nginx.conf")
