"""Customer ids are stored only as keyed hashes."""

import hmac
import secrets
from pathlib import Path

from bundle_engine.shop.store import write_atomically

KEY = "customer.key"


def customer_key(directory: Path) -> bytes:
    """The shop's own key, made on first use and kept through rebuilds."""
    path = directory / KEY
    if not path.exists():
        write_atomically(path, secrets.token_hex(32).encode())
        path.chmod(0o600)
    return path.read_bytes()


def hash_customer(key: bytes, customer: str) -> str:
    return hmac.digest(key, customer.encode(), "sha256")[:12].hex()
