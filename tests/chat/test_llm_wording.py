"""What a model's wording must keep, and may not add."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bundle_engine.aicl.llm.replies import Unusable
from bundle_engine.chat.llm.rewording import Script
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.records import Item, Storefront

TITLES = ("T. Rex 2-Person Tent", "Pocket Gas Stove", "Mission")
CATALOGUE = Catalogue((Item(title, title, brand="Tarnwick") for title in TITLES), Storefront())
SAY = "Added T. Rex 2-Person Tent. I have no {1} cheaper than $1,069.50.\nHow about this?"
TEXT = SAY.replace("\n", "\n\n") + "\n1. Mission, $5.00\nCheck out here: https://shop.example/cart/1:2"
FRENCH = ["J'ai ajouté {1}.", "Aucun {2}{3}{4} à moins de {5}.", "Et celui-ci ?", "Pour payer : {6}"]


def worded(sentences, language="fr"):
    return Script(TEXT, SAY, CATALOGUE, language).shape.parse(json.dumps({"sentences": sentences}))


def test_names_figures_and_links_go_out_as_blanks_and_come_back_whole():
    sentences = Script(TEXT, SAY, CATALOGUE, "fr").sentences
    assert sentences == [
        "Added {1}.",
        "I have no {2}{3}{4} cheaper than {5}.",
        "How about this?",
        "Check out here: {6}",
    ]
    new = worded(FRENCH)
    assert new.say == "J'ai ajouté T. Rex 2-Person Tent. Aucun {1} à moins de $1,069.50.\nEt celui-ci ?"
    assert new.text.endswith("celui-ci ?\n1. Mission, $5.00\nPour payer : https://shop.example/cart/1:2")


@pytest.mark.parametrize(
    ("place", "sentence"),
    [
        (0, "J'ai ajouté la tente."),
        (0, "J'ai ajouté {1} pour {5}."),
        (0, "J'ai ajouté {1} et {9}."),
        (0, "J'ai ajouté {1} pour 20 dollars."),
        (0, "J'ai ajouté {1} pour ２０ dollars."),
        (0, "J'ai ajouté {1} pour un €."),
        (0, "J'ai ajouté {1} et un pocket gas stove."),
        (0, "J'ai ajouté {1} de chez Tarnwick."),
        (0, "J'ai ajouté {1} et le Zorbex."),
        (0, "J'ai ajouté {1}, voir deals.example"),
        (0, "J'ai ajouté <b>{1}</b>."),
        (0, "J'ai ajouté {1}\ud83d."),
        (0, "J'ai ajouté {1}." + " Vraiment." * 20),
        (0, "{1}"),
        (0, None),
        (2, "Prenez celui-ci."),
        (3, "Pour payer : [ici]({6})"),
    ],
    ids=ascii,
)
def test_a_sentence_that_loses_or_invents_something_is_refused(place, sentence):
    with pytest.raises(Unusable):
        worded([*FRENCH[:place], sentence, *FRENCH[place + 1 :]])


@pytest.mark.parametrize("sentences", [FRENCH[:3], [*FRENCH, "Merci."], FRENCH[::-1], "abcd"])
def test_every_sentence_must_come_back_in_its_place(sentences):
    with pytest.raises(Unusable):
        worded(sentences)


@pytest.mark.parametrize("second", ["I found a {2}{3}{4} under {5}.", "No {2}{3}{4} under {5}, but one at twenty."])
def test_in_english_a_refusal_stays_one_and_a_number_in_words_is_a_figure(second):
    assert worded(["Done: {1}.", "No {2}{3}{4} is under {5}.", "This one?", "Pay at {6}"], "en")
    with pytest.raises(Unusable):
        worded(["Done: {1}.", second, "This one?", "Pay at {6}"], "en")


def test_german_nouns_are_no_names_unless_the_shop_sells_them():
    assert worded(["Das Zelt {1} ist dabei.", *FRENCH[1:]], "de")
    with pytest.raises(Unusable):
        worded(["Das Zelt {1} und Mission sind dabei.", *FRENCH[1:]], "de")


@given(st.text("aB1.?“” {}$\n-", max_size=30))
def test_the_engines_own_sentences_make_up_its_reply(text):
    script = Script(text, text, CATALOGUE, "en")
    try:
        new = script.shape.parse(json.dumps({"sentences": script.sentences}))
    except Unusable:
        pytest.fail("refused")
    assert new.text.split() == text.split()
