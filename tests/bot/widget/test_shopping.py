from urllib.parse import urlsplit

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}


def test_a_request_ends_in_the_cart_with_nothing_loaded_from_elsewhere(visit, bot):
    requests = []
    shopper = visit(bot.url, before=lambda page: page.on("request", lambda request: requests.append(request.url)))
    offer = shopper.start_camping()["offers"][0]

    card = shopper.reply.locator(".item").first
    for text in (offer["name"], offer["price_text"], offer["reason"]):
        expect(card).to_contain_text(text)
    expect(card.locator("img")).not_to_have_js_property("naturalWidth", 0)
    card.get_by_role("button").first.click()
    while shopper.answered()["kind"] == "ask":
        shopper.reply.get_by_role("button").first.click()

    payload = shopper.payload
    assert offer["value"] in [line["id"] for line in payload["bundle"]]
    expect(shopper.tray).to_contain_text(f"{payload['total_text']} of {payload['budget_text']}")
    shopper.tray.get_by_role("link", name="Checkout").click()
    expect(shopper.page.locator(".cart li a")).to_have_text([line["title"] for line in payload["bundle"]])
    expect(shopper.page.locator(".sum")).to_contain_text(f"${payload['total']}")
    expect(shopper.panel).to_be_hidden()
    assert {urlsplit(url).netloc for url in requests} == {urlsplit(bot.url).netloc}


def test_a_reply_is_shown_once_and_only_the_latest_has_buttons(visit):
    shopper = visit()
    shopper.start_camping()
    expect(shopper.reply.get_by_role("button").last).to_be_in_viewport()
    expect(shopper.log.locator(".entry")).to_have_count(1 + 2 * len(shopper.wire.sent))
    expect(shopper.log.get_by_role("button")).to_have_count(shopper.reply.get_by_role("button").count())


def test_the_tray_removes_a_product(visit):
    shopper = visit()
    first, *others = shopper.start_camping()["bundle"]
    shopper.tray.locator("summary").click()
    shopper.tray.get_by_role("button", name=f"Remove: {first['name']}").click()
    expect(shopper.tray.locator(".title")).to_have_text([line["name"] for line in others])
    expect(shopper.tray.get_by_role("list")).to_be_visible()
    shopper.say("something cheaper")
    expect(shopper.tray.get_by_role("list")).to_be_hidden()


def test_a_question_is_answered_with_a_chip(visit):
    shopper = visit()
    payload = shopper.say("help me pick a set")
    for _ in range(6):
        if payload["kind"] != "ask":
            payload = shopper.say("one by one" if payload["proposals"] else "neither")
    offer = payload["offers"][0]
    yes = offer["buttons"][0]
    shopper.reply.get_by_role("button", name=f"{yes['title']}: {offer['question']}").click()
    assert shopper.answered()["turn"] == payload["turn"] + 1
    assert shopper.wire.sent[-1]["message"] == yes["payload"]


def test_a_size_is_chosen_with_a_chip(visit):
    shopper = visit()
    shopper.say("I need hiking boots")
    shopper.reply.locator(".card").first.get_by_role("button").first.click()
    size = shopper.answered()["offers"][1]["value"]
    shopper.reply.get_by_role("button", name=size, exact=True).click()
    assert shopper.answered()["bundle"][0]["variant"].endswith(f"-{size.lower()}")


def test_browsing_the_storefront_brings_up_proposals(visit, bot):
    shopper = visit(bot.url)
    for title in ("Dome Tent", "Summer Sleeping Bag", "Foam Roll Mat"):
        shopper.page.get_by_role("link", name=title).click()
        expect(shopper.page.get_by_role("heading", level=1)).to_contain_text(title)
    shopper.launcher.click()
    proposal = shopper.answered()["proposals"][0]
    assert shopper.wire.sent[0]["metadata"]["viewed"] == ["tents-1", "sleeping-bags-1", "sleeping-mats-1"]
    expect(shopper.reply.get_by_role("heading").first).to_have_text(proposal["intent"])
    expect(shopper.reply).to_contain_text("Dome Tent")


def test_the_keyboard_alone_takes_a_proposal(visit):
    shopper = visit()
    keys = shopper.page.keyboard
    expect(shopper.launcher).to_be_visible()
    keys.press("Tab")
    keys.press("Enter")
    expect(shopper.box).to_be_focused()
    keys.type("a picnic\n")
    proposal = shopper.answered()["proposals"][-1]
    take = shopper.reply.get_by_role("button", name=f"{proposal['buttons'][0]['title']}: {proposal['intent']}")
    for _ in range(30):
        if not take.evaluate("button => button.matches(':focus')"):
            keys.press("Shift+Tab")
    keys.press("Enter")
    assert [line["id"] for line in shopper.answered()["bundle"]] == [item["id"] for item in proposal["items"]]
    keys.press("Tab")
    expect(shopper.reply.locator(":focus")).to_have_count(1)
    keys.press("Escape")
    expect(shopper.launcher).to_be_focused()


def test_a_screen_reader_can_tell_every_control_from_the_others(visit):
    shopper = visit()
    shopper.start_camping()
    tree = shopper.panel.aria_snapshot()
    controls = [line.strip(" -'") for line in tree.splitlines() if line.strip(" -'").startswith("button")]
    assert len(set(controls)) == len(controls) > 4
    assert all(control.startswith('button "') for control in controls)
    assert "You: a camping weekend" in tree
    assert "- img" not in tree  # a picture only repeats its title


def test_on_a_phone_the_panel_fills_the_screen_and_fits_it(visit, bot):
    shopper = visit(bot.url, **PHONE)
    shopper.start_camping()
    assert shopper.panel.bounding_box() == {"x": 0, "y": 0, **PHONE["viewport"]}
    assert shopper.panel.evaluate("panel => panel.matches(':modal')")
    for control in [*shopper.panel.get_by_role("button").all(), shopper.box]:
        box = control.bounding_box()
        assert box["height"] >= 44
        assert 0 <= box["x"] <= 360 - box["width"]
    assert shopper.tray.bounding_box()["height"] < 70
    title = shopper.payload["offers"][0]["title"]
    shopper.reply.get_by_role("link", name=title).tap()
    expect(shopper.page.get_by_role("heading", level=1)).to_have_text(title)
    expect(shopper.launcher).to_contain_text("in your bundle")
