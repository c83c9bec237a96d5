"""Links to servers and tables, and the short codes that spell an address."""

import base64
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field, replace
from hashlib import sha256
from ipaddress import IPv4Address, ip_address
from urllib.parse import unquote, urlsplit

from sobremesa.net.errors import Cause, NetError

USUAL_PORT = 7373
CODE_PORTS = range(USUAL_PORT, USUAL_PORT + 8)
LONGEST_PASTE = 4000
TABLE_NAME = re.compile(r"[0-9a-f]{12}")

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, with no letter that looks like another
_LOOKALIKES = str.maketrans("OIL", "011")
_DASHES = re.compile("[\u2010-\u2014\u2212]")
_CODE = re.compile(r"\b[0-9A-Z]{4}-[0-9A-Z]{4}\b")
_ADDRESS = re.compile(r"\d{1,3}(\.\d{1,3}){3}(:\d{1,5})?", re.ASCII)
_START = re.compile(r"(?:sobremesa|https?)://", re.IGNORECASE)
_LINK = re.compile(r"(?:sobremesa|https?)://[\w.:\[\]/~-]+#[\w.-]*", re.IGNORECASE | re.ASCII)
_PORTS = {"sobremesa": USUAL_PORT, "https": 443, "http": 80}
_PIN_LENGTH = 43


@dataclass(frozen=True)
class Link:
    """With no table it names a server. With no secret it can only knock, and with no pin it trusts anyone."""

    host: str
    port: int = USUAL_PORT
    table: str = ""
    secret: str = field(default="", repr=False)
    pin: str = ""
    scheme: str = "sobremesa"  # or https behind a proxy
    path: str = "/"  # up to the table

    def __str__(self) -> str:
        return f"{self._url(self.scheme)}#{self.secret}" + (f".{self.pin}" if self.pin else "")

    @property
    def socket_url(self) -> str:
        return self._url("ws" if self.scheme == "http" else "wss")

    def to(self, table: str, secret: str) -> "Link":
        return replace(self, table=table, secret=secret)

    def _url(self, scheme: str) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        port = "" if self.scheme != "sobremesa" and self.port == _PORTS[self.scheme] else f":{self.port}"
        return f"{scheme}://{host}{port}{self.path}{self.table}"


def pin_of(certificate: bytes) -> str:
    return base64.urlsafe_b64encode(sha256(certificate).digest()).decode().rstrip("=")


def parse_link(text: str) -> Link:
    """A link, a code or an address as people paste it: quoted, inside a sentence, or broken over lines."""
    if len(text) > LONGEST_PASTE:
        raise NetError(Cause.NOT_A_LINK)
    visible = "".join(each for each in text if unicodedata.category(each) != "Cf")
    text = _DASHES.sub("-", unquote(unicodedata.normalize("NFKC", visible))).replace("\\", "")
    text = re.sub("https?://(?=sobremesa://)", "", text, flags=re.IGNORECASE)  # as an address bar makes it
    if _ADDRESS.fullmatch(text.strip()):
        return address_of(f"sobremesa://{text.strip()}/")
    if not _START.search(text):
        return _parse_code(text)
    found = _LINK.search(text)
    if found is None or not _is_whole(found[0]):
        found = _LINK.search(re.sub(r"[\r\n][>\s]*", "", text))
    if found is None:
        raise NetError(Cause.CUT_LINK)
    link = address_of(found[0])
    secret, _, pin = found[0].partition("#")[2].partition(".")
    if not secret or (link.scheme == "sobremesa" and len(pin) < _PIN_LENGTH):
        raise NetError(Cause.CUT_LINK)
    return replace(link, secret=secret, pin=pin[:_PIN_LENGTH] if link.scheme == "sobremesa" else "")


def address_of(url: str) -> Link:
    """Without its secret. Plain http is only for this machine, since the secret would travel in the open."""
    try:
        parts = urlsplit(url)
        host, port = parts.hostname or "", parts.port
        host.encode("idna")
    except ValueError:
        raise NetError(Cause.NOT_A_LINK) from None
    if not host or parts.scheme not in _PORTS or (parts.scheme == "http" and not is_loopback(host)):
        raise NetError(Cause.NOT_A_LINK)
    is_own = parts.scheme == "sobremesa"
    path, _, table = (parts.path.rstrip("/") if is_own else parts.path).rpartition("/")
    return Link(host, port or _PORTS[parts.scheme], table.lower(), scheme=parts.scheme, path=path + "/")


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def code_of(host: str, port: int) -> str | None:
    """Seven digits for an IPv4 address and one of `CODE_PORTS`, and one to check them."""
    with suppress(ValueError):
        number = int(IPv4Address(host)) * len(CODE_PORTS) + CODE_PORTS.index(port)
        digits = "".join(_DIGITS[number >> shift & 31] for shift in range(30, -1, -5))
        return f"{digits[:4]}-{digits[4:]}{_check_digit(digits)}"
    return None


def _parse_code(text: str) -> Link:
    in_a_sentence = _CODE.findall(text)
    typed = in_a_sentence[0] if len(in_a_sentence) == 1 else text
    digits = "".join(filter(str.isalnum, typed)).upper().translate(_LOOKALIKES)
    if len(digits) != 8:
        raise NetError(Cause.NOT_A_LINK)
    if not set(digits) <= set(_DIGITS) or digits[7] != _check_digit(digits[:7]):
        raise NetError(Cause.BAD_CODE)
    number = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(digits[:7])))
    address, port = divmod(number, len(CODE_PORTS))
    return Link(str(IPv4Address(address)), CODE_PORTS[port])


def _check_digit(digits: str) -> str:
    """A five-bit CRC, which notices any one wrong digit and any two neighbours swapped."""
    check = 0
    for digit in digits:
        check = (check ^ _DIGITS.index(digit)) << 1
        check ^= 0b100101 if check & 32 else 0
    return _DIGITS[check]


def _is_whole(link: str) -> bool:
    secret, _, pin = link.partition("#")[2].partition(".")
    return len(pin) >= _PIN_LENGTH if link.lower().startswith("sobremesa") else len(secret) in (22, 44)
