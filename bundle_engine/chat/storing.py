"""A conversation as one small versioned JSON value, whose size has a bound however long the talk goes on."""

import base64
import json
import zlib
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from bundle_engine.chat import format1
from bundle_engine.chat.memory import DRAFT, Conversation
from bundle_engine.errors import BundlebotError
from bundle_engine.search.facts import Facts

VERSION = 2
_CONVERSATION = TypeAdapter(Conversation)


def pack(conversation: Conversation) -> dict[str, Any]:
    """Compressed, because Rasa copies the value with every event and the drafts for undo are nearly alike."""
    head = _CONVERSATION.dump_json(replace(conversation, undo=()), exclude_defaults=True)
    body = b"\n".join([head, *(draft.encode() for draft in conversation.undo)])
    return {"version": VERSION, "turn": conversation.turn, "packed": base64.b64encode(zlib.compress(body)).decode()}


def unpack(stored: dict[str, Any], facts: Facts) -> Conversation:
    try:
        if stored["version"] <= VERSION:
            head, *undo = zlib.decompress(base64.b64decode(stored["packed"])).decode().split("\n")
            if stored["version"] == VERSION:
                return replace(_CONVERSATION.validate_json(head), undo=tuple(undo))
            drafts = (DRAFT.dump_json(format1.draft(json.loads(each), facts), exclude_defaults=True) for each in undo)
            return replace(format1.conversation(json.loads(head), facts), undo=tuple(each.decode() for each in drafts))
    except (KeyError, TypeError, ValueError, zlib.error) as error:
        raise BundlebotError("not a stored conversation; pass what `Turn.stored` held") from error
    raise BundlebotError(f"conversation version {stored['version']} is newer than this bundlebot; upgrade")
