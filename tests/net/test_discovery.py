"""Multicast runs only in a network namespace of the test's own, which reaches nothing else."""

import json
import os
import shutil
import subprocess
import sys
from unittest.mock import Mock

import pytest
from zeroconf import ServiceInfo

from sobremesa.net import discovery
from sobremesa.net.discovery import SERVICE, Sighting

ALONE = ["unshare", "--map-root-user", "--net"]
MOVING_HOST = """
import json, queue, subprocess
from sobremesa.net import discovery

def ip(words):
    subprocess.run(["ip", *words.split()], check=True)

def wait_for(is_wanted):
    while not is_wanted(search.hosts):
        changes.get(timeout=20)
    print(json.dumps(search.hosts))

discovery._CHECK_SECONDS = 0.1
changes = queue.Queue()
search = discovery.Search(lambda: changes.put(None))
announcement = discovery.Announcement(7373, "a-pin")
for words in ("link add type veth", "link set veth0 up", "link set veth1 up"):
    ip(words)
ip("addr add 10.9.0.5/24 dev veth0")
wait_for(bool)
ip("addr del 10.9.0.5/24 dev veth0")
ip("addr add 192.168.9.7/24 dev veth0")
wait_for(lambda hosts: [host.addresses for host in hosts] == [("192.168.9.7",)])
announcement.close()
wait_for(lambda hosts: not hosts)
"""


def can_be_alone():
    trial = [*ALONE, "ip", "link", "add", "type", "veth"]
    return shutil.which("unshare") and subprocess.run(trial, capture_output=True).returncode == 0


def test_a_host_is_seen_when_it_gets_a_network_again_when_it_moves_and_not_once_it_has_gone():
    if not can_be_alone():
        pytest.skip("no network namespace can be made here")
    environment = {name: value for name, value in os.environ.items() if name != "SOBREMESA_NETWORK"}
    said = subprocess.check_output([*ALONE, sys.executable, "-c", MOVING_HOST], env=environment, timeout=60)
    assert [json.loads(line) for line in said.splitlines()] == [
        [["a-pin", ["10.9.0.5"], 7373]],
        [["a-pin", ["192.168.9.7"], 7373]],
        [],
    ]


def test_confined_to_loopback_nothing_is_announced_or_searched_for(monkeypatch):
    monkeypatch.setattr(discovery, "Zeroconf", zeroconf := Mock(side_effect=OSError))
    monkeypatch.setattr(discovery.ifaddr, "get_adapters", lambda: [Mock(ips=[Mock(ip="192.168.1.9")])])
    for worker in (discovery.Announcement(7373, "a-pin"), discovery.Search(print)):
        worker._thread.join(0.05)
        worker.close()
        worker._thread.join()
    assert discovery.own_addresses() == [] and not zeroconf.called


def test_the_home_network_comes_before_a_vpn_and_bridges_to_virtual_machines():
    addresses = ["172.17.0.1", "169.254.3.4", "127.0.0.1", "100.70.1.2", "192.168.122.1", "192.168.1.23"]
    assert discovery.likeliest_first(addresses) == [
        "192.168.1.23",
        "100.70.1.2",
        "192.168.122.1",
        "172.17.0.1",
        "169.254.3.4",
    ]


@pytest.mark.parametrize(
    ("properties", "addresses", "port", "sighting"),
    [
        ({"pin": "p"}, ["10.0.0.2", "::1", "127.0.0.1"], 7373, Sighting("p", ("10.0.0.2",), 7373)),
        ({"pin": "p"}, ["127.0.0.1", "224.0.0.1", "255.255.255.255"], 7373, None),
        ({"pin": "p"}, ["10.0.0.2"], 0, None),
        ({"pin": None}, ["10.0.0.2"], 7373, None),
        ({}, ["10.0.0.2"], 7373, None),
    ],
)
def test_only_a_whole_announcement_of_another_machine_is_a_sighting(properties, addresses, port, sighting):
    service = ServiceInfo(SERVICE, f"x.{SERVICE}", port, properties=properties, parsed_addresses=addresses)
    assert discovery.sighting_of(service) == sighting
