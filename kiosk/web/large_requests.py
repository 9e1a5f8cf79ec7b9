"""Large uploads take turns, since the server holds each in memory and none on the disk."""

import time

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser

from kiosk.web.upload import REQUEST_BYTES, TEXT_REQUEST_BYTES


class _Request(HTTPRequestParser):  # type: ignore[misc]
    is_admitted = False

    @property
    def size(self) -> int:
        """One that does not state its size may be the largest, once it has outgrown a text."""
        if self.chunked and self.body_bytes_received > TEXT_REQUEST_BYTES:
            return REQUEST_BYTES
        return int(self.content_length)


class TurnTakingChannel(HTTPChannel):  # type: ignore[misc]
    """A connection that is not read while its request would not fit beside the other large ones."""

    parser_class = _Request

    @property
    def held(self) -> int:
        return sum(one.size for one in (self.request, *self.requests) if one and one.is_admitted)

    def readable(self) -> bool:
        request = self.request
        if request and not request.is_admitted and request.size > TEXT_REQUEST_BYTES:
            others = sum(channel.held for channel in [*self.server.active_channels.values()])
            if others + request.size > REQUEST_BYTES:
                self.last_activity = time.time()  # it is not to be closed as idle
                return False
            request.is_admitted = True
        return bool(super().readable())
