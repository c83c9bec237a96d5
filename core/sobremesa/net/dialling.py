"""Opens a socket to the host that a link names, and to no other."""

import asyncio
import base64
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import aiohttp
import truststore

from sobremesa.host.shared.record import plain_text
from sobremesa.net import to_guest, to_host
from sobremesa.net.errors import Cause, NetError
from sobremesa.net.links import Link, pin_of

_CONNECT_SECONDS = 8


class Socket:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket = socket

    @property
    def pin(self) -> str:
        return pin_of(self._socket.get_extra_info("ssl_object").getpeercert(binary_form=True))

    async def send(self, data: bytes) -> None:
        with suppress(ConnectionError):  # `receive` tells of it
            await self._socket.send_frame(data, aiohttp.WSMsgType.TEXT)

    async def receive(self) -> to_guest.Message:
        frame = await self._socket.receive()
        if frame.type is not aiohttp.WSMsgType.TEXT:
            raise NetError(Cause.CONNECTION_LOST)
        message = to_guest.read_message(frame.data.encode())
        if isinstance(message, to_guest.Closing):
            raise NetError(message.cause, plain_text(message.detail))
        return message


@asynccontextmanager
async def dial(link: Link) -> AsyncIterator[Socket]:
    """Raises `NetError`."""
    async with aiohttp.ClientSession(middlewares=[_follow_no_redirect]) as session:
        try:
            async with asyncio.timeout(_CONNECT_SECONDS):
                socket = await session.ws_connect(
                    link.socket_url,
                    ssl=_trust(link),
                    heartbeat=to_host.PING_SECONDS,
                    max_msg_size=to_guest.LARGEST_MESSAGE,
                    timeout=aiohttp.ClientWSTimeout(ws_close=1),
                )
        except (aiohttp.ClientError, OSError) as error:
            raise NetError(_cause_of(error)) from None
        async with socket:
            yield Socket(socket)


async def _follow_no_redirect(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    response = await send(request)
    if response.status != 101:
        response.close()
        raise NetError(Cause.NOT_LISTENING if response.status >= 500 else Cause.NOT_SOBREMESA)
    return response


def _trust(link: Link) -> ssl.SSLContext | aiohttp.Fingerprint | bool:
    if link.scheme != "sobremesa":
        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if link.scheme == "https" else True
    if not link.pin:
        return False
    with suppress(ValueError):
        digest = base64.urlsafe_b64decode(link.pin + "=")
        if base64.urlsafe_b64encode(digest).decode() == link.pin + "=":
            return aiohttp.Fingerprint(digest)
    raise NetError(Cause.CUT_LINK)


def _cause_of(error: Exception) -> Cause:
    match error:
        case aiohttp.ServerFingerprintMismatch():
            return Cause.OTHER_CERTIFICATE
        case aiohttp.ClientConnectorCertificateError():
            return Cause.UNTRUSTED_CERTIFICATE
        case aiohttp.ClientConnectorDNSError() | aiohttp.InvalidURL():
            return Cause.NO_SUCH_NAME
        case aiohttp.ClientSSLError() | aiohttp.ClientResponseError():
            return Cause.NOT_SOBREMESA
        case aiohttp.ClientConnectorError(os_error=ConnectionRefusedError()):
            return Cause.NOT_LISTENING
    return Cause.NO_ANSWER
