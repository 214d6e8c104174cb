"""Which choices to put on a screen."""

from dataclasses import dataclass

import numpy as np

from bundle_engine.bunt.advisor.belief import Belief
from bundle_engine.dialogue.choices import Choices
from bundle_engine.dialogue.visit import MOST_OFFERS
from bundle_engine.shop.records import Tag

KNOWN = 0.93  # the chance of a yes from which a choice inside a need is not worth asking
OVERLAP = 0.1, 0.9  # the share of a choice that may lie in others on its screen; the same among genres
LONG_SHOT = 0.04  # chance


@dataclass(frozen=True)
class Screenful:
    tags: tuple[Tag, ...]
    yeses: float  # how many are expected to be picked
    settled: float  # how many of those would name their kind


def screenfuls(choices: Choices, belief: Belief, sharpnesses: tuple[float, ...]) -> list[Screenful]:
    """For each sharpness, the likeliest choices that do not overlap. The sharper, the more each must name one kind."""
    shares, chances, visit = choices.shares, belief.chances, belief.visit
    if not choices.tags:
        return [Screenful((), 0, 0) for _ in sharpnesses]
    masses = shares.data * chances[shares.indices]
    mass, top = (reduce.reduceat(masses, shares.indptr[:-1]) for reduce in (np.add, np.maximum))
    yes = -np.expm1(np.add.reduceat(np.log1p(-masses), shares.indptr[:-1]))
    needed = belief.inputs.needs[0].numpy()
    if len(needed):  # a choice that holds the whole of a need has been answered already
        within = needed * chances
        yes[(shares @ within.T >= KNOWN * within.sum(1)).any(1) & (yes > 0.5)] = 0
    asked = (*visit.skipped, *visit.declined, *(need.tag for need, _ in belief.needs if need.tag))
    yes[[choices.places[tag] for tag in asked if tag in choices.places]] = 0
    if visit.request or visit.lines or visit.needs:  # a long shot that nothing speaks for only puzzles
        yes[(yes < LONG_SHOT) & (shares @ (belief.related & (chances > 0)) == 0)] = 0
    typed, focus = choices.kinds.typed, top / np.maximum(mass, 1e-9)
    found = []
    for sharpness in sharpnesses:
        covered, places = np.zeros(len(chances), np.float32), []
        merits = yes * focus ** (sharpness * typed) * (1 - 1e-4 * np.diff(shares.indptr))
        for place in np.argsort(-merits, kind="stable")[:60].tolist():
            span = slice(*shares.indptr[place : place + 2])
            if yes[place] > 0 and masses[span] @ covered[shares.indices[span]] <= OVERLAP[not typed] * mass[place]:
                covered[shares.indices[span]] = 1
                places.append(place)
                if len(places) == MOST_OFFERS:
                    break
        tags = tuple(choices.tags[place] for place in places)
        found.append(Screenful(tags, float(yes[places].sum()), float(yes[places] @ focus[places])))
    return found
