"""answers.txt: how it is read, and how the conversation answers from it."""

import shutil
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bundle_engine import Engine, building
from bundle_engine.chat import commands as c
from bundle_engine.chat.assistant import Assistant
from bundle_engine.chat.turn import Message
from bundle_engine.errors import BundlebotError
from bundle_engine.search import answerfile
from bundle_engine.search.answerfile import AnswerFile, Entry, parse
from tests.chat.stage import Shopper, staged

CONTACT = "help@oddments.example"


@pytest.fixture
def engine(sample_shop, tmp_path):
    """The sample, in a folder of this test's own."""
    shutil.copytree(sample_shop, tmp_path / "shop", ignore=shutil.ignore_patterns("images"))
    return Engine.load(tmp_path / "shop")


@pytest.fixture
def path(engine):
    return engine.revision.directory / answerfile.NAME


def reply(engine, text, person=False):
    return Shopper(engine).command(c.AskShop(text, person)).text


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("how soon would it get here?", "3 to 5 working days"),
        ("what do you charge for postage", "Shipping is $5"),
        ("can you send it to Australia?", "Canada only"),
        ("He's fussy, so can it go back if he hates it?", "within 30 days"),
        ("can i get a discount for the first one?", "10% off"),
        ("do you take amex", "American Express"),
    ],
)
def test_a_question_gets_the_merchants_answer(sample_engine, text, answer):
    assert answer in (said := reply(sample_engine, text)) and CONTACT not in said


@pytest.mark.parametrize("text", ["do you gift wrap?", "are you hiring", "can I pick up my order?", ""])
def test_without_an_answer_the_bot_says_so_and_gives_the_contact(sample_engine, text):
    assert (said := reply(sample_engine, text)).startswith("Sorry") and CONTACT in said and "gift" not in said


def test_each_question_of_a_message_is_answered_or_said_not_to_be(sample_engine):
    said = reply(sample_engine, "Do you ship to France and what is your returns policy? Are you hiring?")
    assert all(part in said for part in ("Canada only", "30 days", "answer to the rest", CONTACT))


def test_asking_for_the_contact_gets_it_without_an_apology(sample_engine):
    assert reply(sample_engine, "what's your email?").startswith("You can reach the shop")


def test_asking_for_a_person_gets_the_contact_or_the_merchants_words(engine, path):
    assert "I'm a bot" in (said := reply(engine, "a human, please", person=True)) and CONTACT in said
    path.write_text("Q: Can I speak to someone?\nA: Ring Sam on 555-0199.")
    assert reply(engine, "a human, please", person=True) == "Ring Sam on 555-0199."


def test_a_shop_without_the_file_says_that_it_has_no_answer(engine, path):
    path.unlink()
    assert reply(engine, "how much is shipping?").endswith("how to reach its staff.")
    assert not engine.proposer.knowledge.shop_answers.is_certain("how much is shipping?")


def test_only_nearly_the_merchants_own_question_is_certain(sample_engine):
    is_certain = sample_engine.proposer.knowledge.shop_answers.is_certain
    assert is_certain("whats your return policy") and not any(map(is_certain, ["thanks!", "a tent", "where is Paris?"]))


def test_the_offers_stay(sample_engine):
    shopper = staged(sample_engine, bundle=["Foam Roll Mat"], offers=["Dome Tent", "Solo Trekking Tent"], budget=300)
    before = replace(shopper.draft, seen={})
    for command in c.AskShop("do you gift wrap?"), c.AskShop("a human, please", person=True):
        assert replace(shopper.command(command).draft, seen={}) == before and len(shopper.offered) == 2
    assert replace(shopper.say("how much is shipping?").draft, seen={}) == before and "$5" in shopper.text


def test_a_host_bot_gets_first_refusal(sample_engine):
    assistant, stored = Assistant(sample_engine), staged(sample_engine, offers=["Dome Tent"]).stored
    claimed = Message("how much is shipping?", intent="faq_shipping", confidence=0.95)
    assert assistant.respond(stored, claimed) is None
    assert "Shipping is $5" in assistant.fallback(stored, claimed).reply.text
    assert "Shipping is $5" in assistant.respond(stored, replace(claimed, confidence=0.2)).reply.text


def test_the_merchants_text_stays_text(engine, path):
    text = "Use {code} or {answer}: <b>10%</b> &amp; more\n#1 in town\n\n- see https://shop.example/#sale"
    path.write_text(f"Q: Any discounts?\nA: {text}")
    assert reply(engine, "any discounts?") == text


def test_an_edit_is_picked_up_and_a_slip_leaves_the_last_good_file_in_force(engine, path, caplog):
    assert "Sorry" in reply(engine, "do you mend zips?")
    path.write_text("Q: Do you mend zips?\nA: Every Friday.")
    assert reply(engine, "do you mend zips?") == "Every Friday."
    path.write_text("Q: Do you mend zips?\nEvery Monday.")
    assert reply(engine, "do you mend zips?") == "Every Friday." and "answers.txt, line 2" in caplog.text


@pytest.mark.parametrize("spoil", [lambda path: path.write_bytes(b"\x00\xff\x81 PK"), lambda path: path.mkdir()])
def test_a_file_that_was_never_good_does_not_take_the_bot_down(engine, path, caplog, spoil):
    path.unlink()
    spoil(path)
    assert reply(engine, "how much is shipping?").startswith("Sorry") and "answers.txt" in caplog.text


def test_the_file_outlives_an_update_and_training(engine, path):
    path.write_text(own := "Contact: mine@shop.example")
    building.update(engine.shop.catalogue, path.parent)
    building.train(path.parent, ["detector"])
    assert path.read_text() == own


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Shipping\nQ: a\nA: b", "line 1: this line has no label"),
        ("Q: a\nA: b\n\nQ: c", "line 4: a question with no answer"),
        ("Q: a\n\nQ: b\nA: c", "line 1: a question with no answer"),
        ("Q: a\nA: b\nA: c", "line 3: an answer with no question"),
        ("# note\nQ: a\nA:\nQ: b\nA: c", "line 3: nothing follows"),
        ("Contact: a\nContact: b", "line 2: a second"),
        ("Contact: a\n\nReturns are free.", "line 3: this line has no label"),
    ],
)
def test_a_bad_file_is_named_with_the_line(text, problem):
    with pytest.raises(BundlebotError, match=f"answers.txt, {problem}"):
        parse(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_however_it_was_saved(tmp_path, encoding):
    (path := tmp_path / "answers.txt").write_text(
        "question : Postage?\n\n  ANSWER:\n£3 – or €4", encoding, newline="\r\n"
    )
    assert answerfile.read(path) == AnswerFile((Entry(("Postage?",), "£3 – or €4"),))


_LINE = st.text(st.characters(exclude_characters="\r\n"), max_size=20).map(lambda text: f"x{text}".strip())
_ENTRY = st.builds(
    Entry, st.lists(_LINE, min_size=1, max_size=3).map(tuple), st.lists(_LINE, min_size=1, max_size=3).map("\n".join)
)


@given(st.lists(_ENTRY, max_size=4), _LINE, st.sampled_from(["\n", "\n\n", "\r\n# note\r\n"]))
def test_what_is_written_is_read_back(entries, contact, gap):
    blocks = ["".join(f"Q: {text}\n" for text in entry.questions) + f"A: {entry.answer}" for entry in entries]
    assert parse(gap.join([*blocks, f"Contact: {contact}"])) == AnswerFile(tuple(entries), contact)


@given(st.lists(st.tuples(st.sampled_from(["Q:", "A:", "contact:", "#", ""]), _LINE | st.just("")).map("".join)))
def test_any_file_is_read_or_refused_at_one_of_its_lines(lines):
    try:
        assert all(entry.answer and all(entry.questions) for entry in parse("\n".join(lines)).entries)
    except BundlebotError as error:
        assert 1 <= int(str(error).split("line ")[1].split(":")[0]) <= len(lines)


def test_the_merchants_own_question_is_theirs_however_it_would_be_read(engine, path):
    path.write_text("Q: Do you repair tents?\nA: Yes, for $15.\n")
    assert "for $15" in Shopper(engine).say("do you repair tents").text
