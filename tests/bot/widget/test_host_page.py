import json
import re

import pytest
from playwright.sync_api import expect

LOOKS = "node => { const s = getComputedStyle(node); return [s.color, s.font, s.letterSpacing, s.backgroundColor]; }"


def test_one_tag_works_on_another_origin_under_a_strict_policy(visit, host, bot):
    socket = bot.url.replace("http", "ws")
    policy = f"default-src 'none'; script-src {bot.url}; style-src {bot.url}; img-src {bot.url}; connect-src {socket}"
    headers = {"Content-Security-Policy": f"{policy}; require-trusted-types-for 'script'"}
    shopper = visit(host(attributes='data-viewed="tents-1" data-customer="c1:0:00"', headers=headers))
    shopper.launcher.click()
    shopper.answered()
    metadata = {"turn": 0, "viewed": ["tents-1"], "page": "tents-1", "customer": "c1:0:00"}
    assert shopper.wire.sent[0]["metadata"] == metadata
    expect(shopper.reply.locator("img").first).not_to_have_js_property("naturalWidth", 0)
    assert shopper.reply.get_by_role("link").first.get_attribute("href").startswith(f"{bot.url}/?product=")


def test_the_page_sets_the_greeting_the_starters_and_the_accent(visit, host):
    style = "<style>:root { --bundlebot-accent: rgb(90, 20, 60) }</style>"
    shopper = visit(host(style, 'data-greeting="Ahoy!" data-starters="A picnic|A barbecue"'))
    expect(shopper.launcher).to_have_css("background-color", "rgb(90, 20, 60)")
    shopper.launcher.click()
    expect(shopper.log).to_contain_text("Ahoy!")
    shopper.log.get_by_role("button", name="A barbecue").click()
    shopper.answered()
    expect(shopper.reply).to_contain_text("Grill")


def test_the_page_can_ask_for_fewer_products(visit, host):
    shopper = visit(host(attributes='data-max-offers="2"'))
    shopper.say("I need a tent")
    expect(shopper.reply.locator(".item")).to_have_count(2)


def test_at_an_origin_that_is_not_allowed_it_stops_and_the_log_names_the_flag(visit, host, bot):
    origin = f"http://localhost:{bot.other_port}"  # the same server as the allowed 127.0.0.1
    shopper = visit(host().replace("127.0.0.1", "localhost"), before=lambda page: page.clock.install(), tapped=False)
    sockets = []
    shopper.page.on("websocket", lambda socket: sockets.append(socket.url))
    shopper.launcher.click()
    expect(shopper.panel.get_by_role("status")).to_contain_text("isn't set up for this site")
    expect(shopper.box).not_to_be_editable()
    tries = len(sockets)
    shopper.page.clock.run_for(60_000)
    shopper.page.wait_for_timeout(200)  # for a new socket to be reported
    assert len(sockets) == tries > 0
    assert bot.log.count(f"Refused a page at {origin}. If the site is yours, serve with --origin {origin}") == 1


@pytest.mark.parametrize("style", ["transform: translateZ(0)", "filter: grayscale(1)"])
def test_a_style_on_the_body_leaves_the_widget_in_view(visit, host, style):
    shopper = visit(host(f"<style>body {{ height: 5000px; {style} }}</style><p>A long page</p>"))
    expect(shopper.launcher).to_be_in_viewport(ratio=1)
    corner = shopper.launcher.bounding_box()
    shopper.page.evaluate("scrollTo(0, 2000)")
    assert shopper.launcher.bounding_box() == corner
    shopper.launcher.click()
    expect(shopper.panel).to_be_in_viewport(ratio=1)
    assert shopper.page.evaluate("scrollY") == 2000


def test_styles_cross_in_neither_direction(visit, host):
    def looks(markup):
        shopper = visit(host(f'{markup}<p class="bubble">Theirs</p>'))
        shopper.launcher.click()
        ours, theirs = shopper.log.locator(".bubble"), shopper.page.get_by_text("Theirs")
        return ours.evaluate(LOOKS), ours.bounding_box(), theirs.evaluate(LOOKS)

    loud = "color: red !important; font: 40px serif !important; letter-spacing: 9px !important; padding: 9px !important"
    plain, shouted = looks(""), looks(f"<style>* {{ {loud} }}</style>")
    assert shouted[:2] == plain[:2]
    assert plain[2][-1] == "rgba(0, 0, 0, 0)"


def test_titles_stay_text_and_only_web_links_are_followed(visit):
    markup = "<img src=x onerror=window.hit=1><b>Tent</b>"

    def spoil(frame):
        frame = re.sub(r'"(url|image|cart_url)": ?"[^"]*"', r'"\1":" JavaScript:window.hit=1"', frame)
        return frame.replace("Tent", markup)

    shopper = visit()
    shopper.wire.alter = spoil
    shopper.start_camping()
    shopper.say(markup)
    expect(shopper.log.locator(".title", has_text=markup).first).to_be_attached()
    expect(shopper.log.locator(".mine").last).to_contain_text(markup)
    expect(shopper.panel.locator("a, img, b")).to_have_count(0)
    assert shopper.page.evaluate("window.hit") is None

    assert shopper.press("Checkout", shopper.tray)["kind"] == "done"
    expect(shopper.reply.locator(".receipt")).to_contain_text(markup)
    assert shopper.page.evaluate("window.hit") is None


def test_a_host_bots_answer_is_shown_and_the_offers_stay_open(visit):
    shopper = visit()
    shopper.say("a picnic")
    message = {"text": "We ship on Mondays.", "quick_replies": [{"title": "Track it", "payload": "/track"}]}
    shopper.wire.socket.send("42" + json.dumps(["bot_uttered", message]))
    expect(shopper.reply).to_contain_text("We ship on Mondays.")
    expect(shopper.reply.get_by_role("button", name="Track it")).to_be_visible()
    assert shopper.press("Take this set", shopper.log)["bundle"]


def test_the_storefront_searches_and_survives_a_mangled_cart_link(visit, bot):
    page = visit(bot.url).page
    page.get_by_role("button", name="Show more").click()
    expect(page.locator(".tile")).to_have_count(60)
    page.get_by_role("searchbox").fill("dome tent")
    page.keyboard.press("Enter")
    expect(page.locator(".tile")).to_have_text([re.compile("Dome Tent")])
    page.goto(f"{bot.url}/?cart=gone:1,tents-1:-2,,sleeping-bags-2-long:2")
    expect(page.locator(".cart li")).to_have_text([re.compile("Long · Quantity 2")])
    expect(page.locator(".sum")).to_contain_text("$110.00")
