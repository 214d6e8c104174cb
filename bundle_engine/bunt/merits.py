"""What each question is expected to bring, given the chances of its answers."""

import numpy as np

from bundle_engine.bunt.questions import TINY, Questions, entropy
from bundle_engine.dialogue.board import Floats

# Each merit, and its weight before fine-tuning. A shopper with little patience is best served by finding one item,
# since the others follow from it, so several of these look at the leading slot: the one nearest to naming its item.
MERITS = {
    "yes_or_no": 8.0,  # the entropy of accepting
    "any_answer": 3.5,  # the entropy of all three answers
    "any_answer_if_leading": 4.0,
    "about_leading_item": 7.0,  # the information that the answer carries about it
    "about_own_item": 0.0,
    "sharpening": 2.5,  # the expected rise in the log chance that a slot's guess is right
    "leading": 0.0,
    "accept": 4.5,
    "ignore": 0.0,
}


def merits_of(questions: Questions, chances: Floats) -> Floats:
    """[B, K, C, len(MERITS)], from the `chances` [B, K, C, 3] of accept, ignore and reject."""
    yes, spread = chances[..., 0], questions.spread
    rivals = (spread.sum(axis=1, keepdims=True) - spread) / max(spread.shape[1] - 1, 1) + TINY
    leading = spread * spread / (spread * spread + rivals * rivals)
    yes_or_no, any_answer = entropy(yes), -(chances * np.log(chances + TINY)).sum(axis=3)

    # An item with the tag means "yes". Without it, the other wanted items leave some doubt.
    shares = np.minimum(np.stack([questions.shares, questions.shares_elsewhere]), np.minimum(yes, 0.999))
    own, other = np.maximum(yes_or_no - (1 - shares) * entropy((yes - shares) / (1 - shares)), 0)
    inside, outside = np.log(questions.spread_after + rivals)
    sharpening = yes * inside + (1 - yes) * outside - np.log(spread + rivals)

    columns = yes_or_no, any_answer, leading * any_answer, leading * own + (1 - leading) * other, own, sharpening
    merits = np.empty((*yes.shape, len(MERITS)), np.float32)
    for place, values in enumerate((*columns, leading, yes, chances[..., 1])):
        merits[..., place] = values
    return merits
