"""A customer's id counts only as `ID:EXPIRES:SIGNATURE`, signed with a secret that the shop and the bot share."""

import hmac
import os
import re
import time

from bundle_engine.errors import BundlebotError

SECRET = "BUNDLEBOT_CUSTOMER_SECRET"
SHORTEST_SECRET = 16
_TOKEN = re.compile(r"((.{1,255}):([0-9]{1,12})):([0-9a-fA-F]{64})")


def secret() -> bytes | None:
    if not (text := os.environ.get(SECRET)):
        return None
    if len(text) < SHORTEST_SECRET:
        raise BundlebotError(f"{SECRET} is under {SHORTEST_SECRET} characters; make one with `openssl rand -hex 32`")
    return text.encode()


def signed_customer(token: object) -> str | None:
    """None for anything forged, expired or malformed: the shopper is then a guest."""
    found = _TOKEN.fullmatch(token) if isinstance(token, str) and token.isprintable() else None
    if not found or not (key := secret()):
        return None
    claim, customer, expires, signature = found.groups()
    genuine = hmac.compare_digest(hmac.digest(key, claim.encode(), "sha256"), bytes.fromhex(signature))
    return customer if genuine and time.time() < int(expires) else None
