"""Each platform through Rasa's own connector."""

import itertools
import re

import pytest

from tests.bot.harness import EXTRA, Shopper, until
from tests.bot.stand_ins import PLATFORMS

_users = itertools.count(1000)


class Chat:
    """A shopper on a platform, and a twin who says the same over REST, where nothing limits a reply."""

    def __init__(self, bot, platforms, name):
        self.bot, self.platforms, self.name, self.user = bot, platforms, name, str(next(_users))
        self.twin = Shopper(bot.url)

    def send(self, text, pressed=False):
        posts = self.platforms.posts[self.user]
        posts.clear()
        self.platforms.deliver(self.bot, self.name, self.user, text, pressed)
        self.twin.say(text)

        def whole():  # Slack's webhook returns before the reply is posted
            assert not self.platforms.refused
            self.text = "\n".join(post.text for post in posts).replace("\\", "").replace("&amp;", "&")
            self.buttons = [payload for post in posts for payload in post.buttons]
            self.typed = re.findall(r"You can say: (.*)", self.text)
            reachable = len(self.buttons) + sum(len(line.split(" | ")) for line in self.typed)
            return reachable == len(self.twin.buttons) and all(map(self.text.__contains__, self.twin.text.split("\n")))

        until(whole, f"every line and choice of {self.twin.text!r} among {posts}", 30)
        assert not re.search(r'bundlebot:\d|\{"|"\}', self.text)

    def choose_first(self):
        if self.buttons:
            self.send(self.buttons[0], pressed=True)
        else:
            self.send(self.typed[0].split(" | ")[0])


@pytest.mark.parametrize("name", PLATFORMS)
def test_a_bundle_is_finished_with_every_line_and_choice_delivered(bot, platforms, name):
    chat = Chat(bot, platforms, name)
    chat.send("a camping weekend under $900")
    chat.choose_first()
    while chat.twin.payload["form"]:
        chat.choose_first()
    chat.send(EXTRA)
    chat.send("show my bundle")
    assert len(chat.twin.buttons) > 5  # more than Slack takes on one message
    chat.choose_first()
    chat.send("that's all")
    while chat.twin.payload["kind"] != "done":
        chat.choose_first()
    assert len(chat.twin.bundle) > 2
    assert f"http://localhost:{bot.port}/?cart=" in chat.text


@pytest.mark.parametrize("name", PLATFORMS)
def test_six_choices_and_the_plans_are_all_delivered_and_a_plan_can_be_taken(bot, platforms, name):
    chat = Chat(bot, platforms, name)
    chat.send("hi")
    assert len(chat.twin.payload["offers"]) == 6
    assert len(chat.twin.buttons) > 10  # more than Messenger takes
    chat.choose_first()
    assert chat.twin.payload["kind"] == "proposals"


@pytest.mark.parametrize("name", [name for name in PLATFORMS if name != "twilio"])
def test_a_doubled_or_stale_press_changes_nothing(bot, platforms, name):
    chat = Chat(bot, platforms, name)
    chat.send("a camping weekend under $900")
    first, last = chat.buttons[0], chat.buttons[-1]
    chat.send(first, pressed=True)
    bundle = chat.twin.bundle
    for press in (first, last):
        chat.send(press, pressed=True)
        assert (chat.twin.payload["kind"], chat.twin.bundle) == ("notice", bundle)


def test_opening_a_telegram_chat_is_a_greeting(bot, platforms):
    chat = Chat(bot, platforms, "telegram")
    chat.send("/start")
    assert chat.text.startswith("Hi!") and chat.buttons
