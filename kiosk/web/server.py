"""The page under waitress."""

import logging
import socket

import waitress

from kiosk.web.app import create_app
from kiosk.web.large_requests import TurnTakingChannel
from kiosk.web.upload import REQUEST_BYTES
from kiosk.web.worker_pool import REPLY_BYTES, WorkerPool

_SPARE_THREADS = 4
"""These threads serve the page itself while the worker pool is full."""


class Server:
    def __init__(self, host: str, port: int, language: str | None) -> None:
        """Raises OSError if it cannot listen there. Port 0 is any that is free."""
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
        shown = f"[{host}]" if ":" in host else host
        if listener.getsockname()[0] in ("0.0.0.0", "::"):
            shown = socket.gethostname()
        self.address = f"http://{shown}:{listener.getsockname()[1]}/"
        pool = WorkerPool()
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._waitress = waitress.create_server(
            create_app(pool, language),
            sockets=[listener],
            threads=pool.places + _SPARE_THREADS,
            connection_limit=100,
            channel_timeout=20,
            cleanup_interval=5,
            max_request_body_size=REQUEST_BYTES,
            # Past these two, waitress would put a teacher's file on the disk.
            inbuf_overflow=2 * REQUEST_BYTES,
            outbuf_overflow=2 * REPLY_BYTES,
            recv_bytes=1 << 18,
            ident="",
        )
        self._waitress.channel_class = TurnTakingChannel

    def run(self) -> None:
        """Serve until Ctrl+C is pressed."""
        self._waitress.run()
