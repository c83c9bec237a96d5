"""Carries a conversation over a WebSocket."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress

from aiohttp import WSMsgType, web

from sobremesa.net import to_host
from sobremesa.net.errors import Cause, NetError
from sobremesa.net.server.conversation import Conversation, Door

GREETING_SECONDS = 5
MOST_BYTES_BEHIND = 2**20
_PARTING_SECONDS = 5
# A message a little too large is read, so that its refusal can say why. WebSocket itself refuses the rest.
_LARGEST_FRAME = 4 * to_host.LARGEST_MESSAGE


class _Outlet:
    """Nobody waits for a slow reader: what it has not read queues here, until it is too far behind."""

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket, self._transport = socket, transport
        self._queue: asyncio.Queue[bytes | Iterator[bytes] | None] = asyncio.Queue()
        self._bytes_behind = 0
        self.writing = asyncio.create_task(self._write())

    def send(self, data: bytes | Iterator[bytes]) -> None:
        self._bytes_behind += len(data) if isinstance(data, bytes) else 0
        if self._bytes_behind > MOST_BYTES_BEHIND:
            self._transport.abort()
        else:
            self._queue.put_nowait(data)

    def hang_up(self) -> None:
        self._queue.put_nowait(None)
        asyncio.get_running_loop().call_later(_PARTING_SECONDS, self._transport.abort)

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while (data := await self._queue.get()) is not None:
                if isinstance(data, bytes):
                    await self._socket.send_frame(data, WSMsgType.TEXT)
                    self._bytes_behind -= len(data)
                    continue
                for part in data:
                    await self._socket.send_frame(part, WSMsgType.TEXT)
                    await asyncio.sleep(0)  # a long log must not hold up the other tables
            await self._socket.close()


async def converse(request: web.BaseRequest, door: Door, address: str) -> web.StreamResponse:
    socket = web.WebSocketResponse(
        heartbeat=to_host.PING_SECONDS, max_msg_size=_LARGEST_FRAME, compress=False, timeout=1
    )
    if not socket.can_prepare(request).ok or request.transport is None:
        page = web.Response(
            text="Open this link in Sobremesa: Join.\nAbre este enlace en Sobremesa: Unirse.\n"
        )
        page.force_close()
        return page
    outlet = _Outlet(socket, request.transport)
    conversation = Conversation(door, request.path.rpartition("/")[2], address, outlet)
    too_late = asyncio.get_running_loop().call_later(
        GREETING_SECONDS, conversation.dismiss, NetError(Cause.NO_GREETING)
    )
    try:
        await socket.prepare(request)
        async for frame in socket:
            too_late.cancel()
            if frame.type is WSMsgType.ERROR:
                break
            conversation.hear(frame.data.encode() if frame.type is WSMsgType.TEXT else frame.data)
            if conversation.is_over:
                break
    except ConnectionError:
        pass
    finally:
        too_late.cancel()
        has_last_words = conversation.is_over
        conversation.end()
        if has_last_words:
            await asyncio.wait([outlet.writing], timeout=_PARTING_SECONDS)
        outlet.writing.cancel()
    return socket
