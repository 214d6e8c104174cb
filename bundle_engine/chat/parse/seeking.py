"""All that a message looks for becomes one request, which holds its whole text."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bundle_engine.chat import commands as c
from bundle_engine.chat.parse.editing import size_in
from bundle_engine.chat.parse.scene import Scene, items_of
from bundle_engine.dialogue import transitions
from bundle_engine.dialogue.visit import Need
from bundle_engine.kits.request import Request, Want, request_of, want_of
from bundle_engine.parsing.mentions import Mention
from bundle_engine.parsing.reading import Reading
from bundle_engine.text.qualities import WHOLES, akin, is_comparative
from bundle_engine.text.stemming import stem, stems
from bundle_engine.text.words import split

_DOER = re.compile(r"(?:er|ing)$")  # a skier, skiing
Sought = tuple[Mention, tuple[str, ...]]  # with the products that it should resemble


def seeking(reading: Reading, sought: Sequence[Sought], scene: Scene) -> list[c.Command]:
    request = replace(request_of(reading, scene.spelt), unwanted=())  # refusals have commands of their own
    products, others, sizes = list[Need](), list[Need](), list[c.Command]()
    told_of = " ".join([*(mention.text for mention, _ in sought), reading.without("drop", "avoid")])
    for mention, like in sought:
        want, size = want_of(mention, scene.spelt), size_in(mention, scene)
        want = next((each for each in request.wants if each.by_use and each.words == want.words), want)
        need = replace(transitions.need_of(want), like=like or _of_these(want, scene))
        if not (need.words or need.like):
            continue
        if not like:
            need = replace(need, words=(*_sort_of(need.words, told_of, scene), *need.words))
        if size:
            need, told = _sized(need, size, scene)
            sizes += told
        (products if like or _is_product(want, request.text, scene) else others).append(need)
    if reading.has("story") and not (products or others):
        products = _lacking(request, scene)
    plan = _is_plan(reading, request, products, others, scene)
    if not (plan or products or others):
        return []
    request = replace(request, is_list=bool(products) and not reading.has("plan", "story"))
    weak = not products and not (reading.has("plan") or reading.labelled("want", "use", "budget"))
    unset = not scene.bundle and scene.conversation.draft.visit.budget is None
    budget = [c.SetBudget(request.budget)] if request.budget and unset and (plan or scene.opening) else []
    return [*sizes, *budget, c.Seek(request, tuple(products if plan or products else others), plan, weak)]


def merchants_kit(text: str, scene: Scene) -> bool:
    """The text has a cue of a kit in kits.yml."""
    knowledge = scene.knowledge
    if not any(kit.own for kit in knowledge.book.kits):
        return False
    occasion = knowledge.chooser.for_request(knowledge.book.kits, text)
    return occasion.named and occasion.kit is not None and occasion.kit.own


def _is_plan(
    reading: Reading, request: Request, products: Sequence[Need], others: Sequence[Need], scene: Scene
) -> bool:
    if reading.has("plan") or merchants_kit(request.text, scene):
        return True
    if products:
        return any(not WHOLES.isdisjoint(stems(need.words)) for need in others)
    if not others:
        return scene.opening and reading.has("story")
    named = scene.knowledge.chooser.for_request(scene.knowledge.book.kits, request.text).named
    return not scene.bundle or named or any(not WHOLES.isdisjoint(stems(need.words)) for need in others)


def _lacking(request: Request, scene: Scene) -> list[Need]:
    """What a story implies, unless the bundle or the proposed set has its likeliest remedy."""
    knowledge = scene.knowledge
    if not (scene.opening or knowledge.search.uses.implied(request.text, surely=True)):
        return []
    needs = transitions.needs_of(knowledge, request)
    kept = knowledge.catalogue.rows_of(items_of(scene.bundle + scene.proposed))
    lacking = [need for need in needs if not knowledge.found(need).mask[kept].any()]
    return lacking if lacking[:1] == needs[:1] else []


def _describes(want: Want, scene: Scene) -> bool:
    is_wish = scene.knowledge.facts.vocabulary.is_wish
    return bool(want.words) and all(is_wish(word) or is_comparative(word) for word in want.words)


def _of_these(want: Want, scene: Scene) -> tuple[str, ...]:
    """ "In blue" means these, but blue."""
    if want.by_use or (
        want.words and (not _describes(want, scene) or scene.knowledge.search.names_a_product(want.words))
    ):
        return ()
    return items_of(scene.products)


def _is_product(want: Want, text: str, scene: Scene) -> bool:
    knowledge = scene.knowledge
    if want.by_use or not want.words or knowledge.names_a_product(want.words, text) or _describes(want, scene):
        return True
    if knowledge.kinds.typed:
        return False
    found = knowledge.found(Need(want.words))  # a genre or a theme, in a shop of titles
    return bool(found.mask.any()) and not found.loose


def _sort_of(words: tuple[str, ...], text: str, scene: Scene) -> tuple[str, ...]:
    """Of "boots", where there are ski boots and snowboard boots: whichever the message, or else the visit, is about."""
    vocabulary, visit = scene.knowledge.facts.vocabulary, scene.conversation.draft.visit
    kinds = vocabulary.kinds_named(words[-1:])
    sorts = {word for name in kinds for word in stems(split(name)[:-1]) if vocabulary.is_kind(word)}
    if len(sorts) < 2 or sorts & stems(words):
        return ()
    held = (vocabulary.kind_of(item) for item in (*visit.bundle, *visit.around) if item in vocabulary.catalogue)
    for word in split(" ".join([text, *held, visit.request])):
        root = _DOER.sub("", stem(word))
        if found := [sort for sort in sorts if sort == root or (sort.endswith(root) and sort in akin(root))]:
            return (found[0],)
    return ()


def _sized(need: Need, size: tuple[str, ...], scene: Scene) -> tuple[Need, list[c.Command]]:
    """A size that such products come in is for the profile. Any other is one more word to search for."""
    inventory = scene.knowledge.facts.inventory
    rows = np.flatnonzero(scene.knowledge.found(need).mask & inventory.items_of(inventory.having(size, "size")))
    if len(rows):
        told = c.SetSize(size, scene.knowledge.catalogue.ids(rows[:1]))
        held = scene.knowledge.catalogue.rows_of(items_of(scene.bundle))
        if inventory.scales[rows[0]] not in inventory.scales[held]:  # a line may be someone else's, and keeps its size
            return need, [told]
        return need, []
    return replace(need, words=(*size, *need.words)), []
