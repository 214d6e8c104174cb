from playwright.sync_api import expect


def test_the_tray_removes_a_product(visit):
    shopper = visit()
    first, *others = shopper.start_camping()["bundle"]
    shopper.summary.click()
    shopper.press(f"Remove: {first['name']}", shopper.tray)
    expect(shopper.tray.locator(".title")).to_have_text([line["name"] for line in others])
    expect(shopper.tray.get_by_role("list")).to_be_visible()
    shopper.say("something cheaper")
    expect(shopper.tray.get_by_role("list")).to_be_hidden()


def test_a_quantity_goes_up_and_down_as_far_as_one(visit):
    shopper = visit()
    line = next(line for line in shopper.take_kit()["bundle"] if line["quantity"] == 1)
    shopper.summary.click()
    row = shopper.tray.get_by_role("listitem").filter(has_text=line["name"])
    for verb, quantity in [("One more", 2), ("One more", 3), ("One fewer", 2), ("One fewer", 1)]:
        payload = shopper.press(verb, row)
        assert payload["bundle"][shopper.bundle.index(line["id"])]["quantity"] == quantity
        expect(row.locator(".stepper")).to_have_text(str(quantity))
        expect(shopper.summary).to_contain_text(payload["total_text"])
        expect(row.get_by_role("button", name=verb)).to_be_focused()
    expect(row.get_by_role("button", name="One fewer")).to_be_disabled()


def test_a_line_is_swapped_for_another_of_its_kind(visit):
    shopper = visit()
    before = shopper.take_kit()["bundle"]
    tent = next(line for line in before if line["id"].startswith("tents-"))
    shopper.summary.click()
    other = shopper.press(f"Swap: {tent['name']}", shopper.tray)["offers"][0]["value"]
    shopper.press("Add")
    assert other.startswith("tents-") and other != tent["id"]
    assert set(shopper.bundle) == {line["id"] for line in before} - {tent["id"]} | {other}


def test_after_a_removal_by_keyboard_checkout_is_one_tab_away(visit):
    shopper = visit()
    first, *others = shopper.take_kit()["bundle"]
    shopper.summary.press("Enter")
    shopper.tray.get_by_role("button", name=f"Remove: {first['name']}").press("Enter")
    shopper.answered()
    shopper.page.keyboard.press("Tab")
    expect(shopper.checkout).to_be_focused()
    shopper.page.keyboard.press("Enter")
    shopper.expect_cart(others)


def test_on_a_phone_a_mark_shows_while_the_tray_has_more_below(visit, bot):
    shopper = visit(bot.url, phone=True)
    lines = shopper.take_kit()["bundle"]
    shopper.summary.tap()
    mark, last = shopper.tray.locator(".more-below svg"), shopper.tray.get_by_role("listitem").last
    expect(mark).to_be_in_viewport()
    expect(last).not_to_be_in_viewport()
    mark.tap()
    expect(shopper.tray.get_by_role("list")).not_to_have_js_property("scrollTop", 0)
    last.scroll_into_view_if_needed()
    expect(mark).to_be_hidden()
    assert shopper.payload["bundle"] == lines  # the tap reached nothing under the mark
