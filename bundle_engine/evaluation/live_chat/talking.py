"""A simulated shopper at the live chat, who types and reads payloads as any client would; and one at a search box."""

import numpy as np

from bundle_engine.chat.assistant import Assistant
from bundle_engine.chat.render.cards import Json
from bundle_engine.chat.turn import Message
from bundle_engine.dialogue.knowledge import Knowledge
from bundle_engine.dialogue.person import Person, Result
from bundle_engine.shop.records import Tag

NO_PLAN = "Help me pick a set"


class Client:
    def __init__(self, assistant: Assistant) -> None:
        self.assistant = assistant
        self.stored: Json | None = None

    def say(self, text: str) -> Json:
        message = Message(text, None if self.stored else "bundlebot_request")
        turn = self.assistant.respond(self.stored, message) or self.assistant.fallback(self.stored, message)
        self.stored = turn.stored
        return turn.reply.payload


def chatting(assistant: Assistant, person: Person, request: str) -> Result:
    """After the opening they only answer. Of sets they read the first, take it if it meets a need, and trim it."""
    client = Client(assistant)
    view = client.say(request or NO_PLAN)
    while person.stays and (offers := view["offers"] or view["proposals"]):
        if view["proposals"]:
            shown = [item["id"] for item in offers[0]["items"]]
            taken = person.takes(shown)
            view = client.say("1" if taken else "none of these")
            for _ in shown:
                if extra := [line for line in view["bundle"] if line["id"] in shown and line["id"] not in taken]:
                    view = client.say(extra[0]["remove"])
        elif "option" in offers[0]:  # sizes are one form, and cost no screen
            view = client.say(offers[0]["buttons"][0]["payload"])
        else:
            values = [each["value"] for each in offers]
            if offers[0]["kind"] == "item":
                chosen = person.takes(values)
            else:
                chosen = [tag.value for tag in person.picks([Tag(each["kind"], each["value"]) for each in offers])]
            numbers = [str(n) for n, value in enumerate(values, start=1) if value in chosen]
            view = client.say(" and ".join(numbers) or "none of these")
    return person.result()


def searching(knowledge: Knowledge, person: Person, request: str) -> Result:
    """They read down the results for their words, or else the best sellers, and skip a kind that they have seen."""
    scores = knowledge.search.rank(request).scores if request else knowledge.baskets.sold
    rows = np.argsort(-scores, kind="stable")
    rows = rows[knowledge.catalogue.in_stock[rows]]
    if knowledge.kinds.typed and not person.goal.exact:
        rows = rows[np.sort(np.unique(knowledge.kinds.ids[rows], return_index=True)[1])]
    for item in knowledge.catalogue.ids(rows[: person.goal.products]):
        if person.open:
            person.takes([item])
    return person.result()
