"""Finds hosts on the local network, by multicast DNS. It is the only module that knows `zeroconf`.

Anyone can announce anything, so a sighting is only an address worth trying. TLS checks the pin.
"""

import os
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Address
from typing import Final, NamedTuple

import ifaddr
from zeroconf import Error, IPVersion, ServiceInfo, ServiceListener, Zeroconf

SERVICE: Final = "_sobremesa._tcp.local."
MOST_HOSTS: Final = 32
MOST_ADDRESSES: Final = 4

_CHECK_SECONDS: Final = 2.0  # between looks at this machine's addresses
_GOODBYE_SECONDS: Final = 1.0
_RESOLVE_MS: Final = 1500


class Sighting(NamedTuple):
    pin: str
    addresses: tuple[str, ...]
    port: int


def is_confined() -> bool:
    """Whether this process has been told to stay off every network."""
    return os.environ.get("SOBREMESA_NETWORK") == "loopback"


def own_addresses() -> list[str]:
    """Where other machines may reach this one, the likeliest first."""
    if is_confined():
        return []
    return likeliest_first(
        [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
    )


def likeliest_first(addresses: list[str]) -> list[str]:
    """A home's router hands out 192.168.x.x or 10.x.x.x. A bridge to virtual machines takes x.x.x.1."""

    def rank(address: IPv4Address) -> tuple[bool, bool, bool, bool, IPv4Address]:
        first, *_, last = address.packed
        return address.is_link_local, last == 1, first != 192, first != 10, address

    usable = {
        address
        for address in map(IPv4Address, addresses)
        if not (address.is_loopback or address.is_multicast or address.is_unspecified or address.is_reserved)
    }
    return [str(address) for address in sorted(usable, key=rank)]


class _OnEveryNetwork:
    """Works in a thread of its own, and starts afresh whenever the machine joins or leaves a network."""

    def __init__(self) -> None:
        self._is_closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="discovery", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._is_closed.set()

    def _begin(self, zeroconf: Zeroconf, addresses: list[str]) -> None:
        raise NotImplementedError

    def _run(self) -> None:
        while not self._is_closed.is_set():
            # Where multicast is forbidden nothing is found, and codes and links still work.
            with suppress(OSError, Error):
                if addresses := own_addresses():
                    self._stay_on(addresses)
                    continue
            self._is_closed.wait(_CHECK_SECONDS)

    def _stay_on(self, addresses: list[str]) -> None:
        with Zeroconf(interfaces=list(addresses)) as zeroconf:
            self._begin(zeroconf, addresses)
            while not self._is_closed.wait(_CHECK_SECONDS) and own_addresses() == addresses:
                pass


class Announcement(_OnEveryNetwork):
    """Says that a server listens here, and nothing of its tables or its players."""

    def __init__(self, port: int, pin: str) -> None:
        self._port, self._pin = port, pin
        super().__init__()

    def close(self) -> None:
        super().close()
        self._thread.join(_GOODBYE_SECONDS)

    def _begin(self, zeroconf: Zeroconf, addresses: list[str]) -> None:
        name = f"sobremesa-{secrets.token_hex(6)}"  # unique, which saves a second of probing for a clash
        service = ServiceInfo(
            SERVICE,
            f"{name}.{SERVICE}",
            self._port,
            properties={"pin": self._pin},
            server=f"{name}.local.",
            parsed_addresses=addresses[:MOST_ADDRESSES],
        )
        zeroconf.register_service(service, cooperating_responders=True)


class Search(_OnEveryNetwork, ServiceListener):
    """`hosts` is what is in sight now. `changed` is called, on another thread, whenever that changes."""

    def __init__(self, changed: Callable[[], object]) -> None:
        self._changed = changed
        self._seen: dict[str, Sighting] = {}
        self.hosts: list[Sighting] = []
        super().__init__()

    def _begin(self, zeroconf: Zeroconf, addresses: list[str]) -> None:
        self._seen = {}
        zeroconf.add_service_listener(SERVICE, self)

    def add_service(self, zeroconf: Zeroconf, kind: str, name: str) -> None:
        service = None
        with suppress(Error):  # a malformed name
            service = zeroconf.get_service_info(kind, name, _RESOLVE_MS)
        self._note(name, sighting_of(service) if service else None)

    def update_service(self, zeroconf: Zeroconf, kind: str, name: str) -> None:
        self.add_service(zeroconf, kind, name)

    def remove_service(self, zeroconf: Zeroconf, kind: str, name: str) -> None:
        self._note(name, None)

    def _note(self, name: str, sighting: Sighting | None) -> None:
        others = [(other, seen) for other, seen in self._seen.items() if other != name]
        self._seen = dict([*others, (name, sighting)][-MOST_HOSTS:] if sighting else others)
        self.hosts = list(dict.fromkeys(reversed(self._seen.values())))  # the latest first
        if not self._is_closed.is_set():
            self._changed()


def sighting_of(service: ServiceInfo) -> Sighting | None:
    pin = service.decoded_properties.get("pin")
    addresses = likeliest_first(service.parsed_addresses(IPVersion.V4Only))[:MOST_ADDRESSES]
    return Sighting(pin, tuple(addresses), service.port) if pin and addresses and service.port else None
