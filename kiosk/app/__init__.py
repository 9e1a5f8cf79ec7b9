"""The parts wired together: the cabinet, its loop, the demo, the doctor and the benchmark."""

from importlib.util import find_spec

from kiosk.base.caches import return_large_blocks_at_once
from kiosk.base.importing import hiding

return_large_blocks_at_once()
if find_spec("_sha1"):  # Python's own hashes will do for the cabinet, and OpenSSL would take 4 MB
    with hiding("_hashlib"):
        import hashlib  # noqa: F401
        import hmac  # noqa: F401
