"""When "this" is the product of the page that sent the message."""

from dataclasses import replace

from bundle_engine.chat.memory import Conversation, Thread
from bundle_engine.chat.parse.acts import Act
from bundle_engine.chat.parse.hearing import hear
from bundle_engine.chat.parse.scene import Scene, scene_of
from bundle_engine.chat.turn import Message
from bundle_engine.text.qualities import WHOLES
from bundle_engine.text.stemming import stems
from bundle_engine.text.words import split

_FROM_OUTSIDE = ("add", "about", "around", "own")  # what can be said of a product that the chat has not touched


def about_the_page(message: Message, conversation: Conversation, scene: Scene) -> tuple[Scene, list[Act]] | None:
    """None where it is better read as something in the chat: a lone offer, a set, or a line to edit."""
    draft, said = conversation.draft, split(message.text)
    page = "".join(message.viewed[-1:]) if message.page is None else message.page
    if page not in scene.lexicon.catalogue or "this" not in said or len(draft.screen.items) == 1:
        return None
    earlier, thread = (*draft.earlier, page), Thread((page,), asked="page")
    scene = scene_of(replace(conversation, draft=replace(draft, earlier=earlier), thread=thread), scene.lexicon)
    acts = [
        replace(act, items=(page,)) if act.verb == "around" and not (act.items or act.words) else act
        for act in hear(message, scene)
    ]
    own = {act.verb for act in acts if page in act.items}
    if not own or (draft.screen.sets and not WHOLES.isdisjoint(stems(said[said.index("this") :][:2]))):
        return None
    if page in draft.visit.bundle + draft.screen.items + draft.screen.proposed:
        return scene, acts
    if "add" in own and draft.screen.sets:
        return scene, [Act("unclear", topic="confirm", items=(page,))]
    return (scene, acts) if own.issubset(_FROM_OUTSIDE) else None
