"""Origins, sizes, pages, health and logs."""

import json
from contextlib import closing
from http.client import HTTPConnection

import psutil
import pytest
import websocket
from prometheus_client.parser import text_string_to_metric_families

from tests.bot.harness import http

REST = "/webhooks/rest/webhook"
HI = {"sender": "front-door", "message": "hi"}


def listening(bot):
    sockets = [each for process in bot.family() for each in process.net_connections("tcp")]
    return [each.laddr for each in sockets if each.status == psutil.CONN_LISTEN]


def connect(bot, **options):
    address = f"ws://127.0.0.1:{bot.port}/socket.io/?EIO=4&transport=websocket"
    socket = websocket.create_connection(address, timeout=60, http_no_proxy=["127.0.0.1"], **options)
    socket.recv()
    socket.send("40")
    socket.recv()
    return closing(socket)


def test_both_servers_listen_on_loopback_alone_with_telemetry_off(bot):
    assert [address.ip for address in listening(bot)] == ["127.0.0.1"] * 2
    assert all(process.environ()["RASA_TELEMETRY_ENABLED"] == "false" for process in bot.family()[1:])


def test_only_its_own_and_the_named_origins_may_talk(bot):
    for origin in (bot.url, f"http://127.0.0.1:{bot.other_port}"):
        for answer in (
            http.options(bot.url + REST, headers={"Origin": origin, "Access-Control-Request-Method": "POST"}),
            http.post(bot.url + REST, json=HI, headers={"Origin": origin}),
        ):
            assert answer.is_success and answer.headers["Access-Control-Allow-Origin"] == origin
    assert http.post(bot.url + REST, json=HI, headers={"Origin": "https://other.example"}).status_code == 403
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        connect(bot, origin="https://other.example")


def test_no_page_may_call_the_action_server(bot):
    port = next(address.port for address in listening(bot) if address.port != bot.port)
    assert http.post(f"http://127.0.0.1:{port}/webhook", json={}, headers={"Origin": bot.url}).status_code == 403


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("not json", 400),
        ("[]", 400),
        (json.dumps(HI | {"message": 7}), 400),
        (json.dumps(HI | {"sender": "s" * 256}), 400),
        (json.dumps(HI | {"sender": "a\x00"}), 400),
        (json.dumps(HI | {"sender": "a\ud800"}), 400),
        (json.dumps(HI | {"input_channel": {"a": 1}}), 400),
        (json.dumps(HI | {"message": "x" * 140_000}), 413),
    ],
    ids=range(8),
)
def test_a_bad_request_is_refused_and_the_bot_lives_on(bot, body, status):
    assert http.post(bot.url + REST, content=body).status_code == status
    assert http.get(f"{bot.url}/health").json()["status"] == "ok"


def test_socket_io_carries_text_buttons_and_the_payload(bot):
    with connect(bot, origin=bot.url) as socket:
        socket.send("42" + json.dumps(["session_request", {"session_id": "a-socket"}]))
        socket.recv()
        socket.send("42" + json.dumps(["user_uttered", {"session_id": "a-socket", "message": "camping under $300"}]))
        heard = [{}]
        while "bundlebot" not in heard[-1]:
            heard.append(json.loads(socket.recv()[2:])[1])
    assert heard[-1]["bundlebot"]["kind"] == "proposals"
    assert heard[-2]["text"] and heard[-2]["quick_replies"][0]["payload"] == "bundlebot:1:y1"


def test_the_widget_and_pictures_are_served_and_revalidated(bot):
    script = http.get(f"{bot.url}/widget/bundlebot.js")
    assert script.headers["Content-Type"].startswith("text/javascript")
    assert http.get(script.url, headers={"If-None-Match": script.headers["ETag"]}).status_code == 304
    item = http.get(f"{bot.url}/products.json").json()["items"][0]
    assert "sandbox" in http.get(f"{bot.url}/{item['image']}").headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "path",
    ["/images/../customer.key", "/images/%2e%2e%2fcustomer.key", "/widget/../actions", "/images/%00.svg", "/actions"],
)
def test_nothing_else_of_the_shop_or_the_action_server_is_served(bot, path):
    with closing(HTTPConnection("127.0.0.1", bot.port)) as connection:  # which leaves the dots in
        connection.request("GET", path)
        assert connection.getresponse().status == 404


def test_prometheus_sees_turns(bot, shopper):
    def proposals():
        families = text_string_to_metric_families(http.get(f"{bot.url}/metrics").text)
        samples = [sample for family in families for sample in family.samples if sample.name == "bundlebot_turns_total"]
        return sum(sample.value for sample in samples if sample.labels == {"kind": "proposals"})

    before = proposals()
    shopper.say("a camping weekend")
    assert proposals() == before + 1


def test_logs_hold_none_of_a_shopper_s_words(bot, shopper):
    for text in (
        "a tent for zyxwort",
        "zyxwort",
        "/zyxwort",
        "/ zyxwort",
        "/{zyxwort",
        '/bundlebot_answer{"zyxwort": ',
        '/bundlebot_help{"zyxwort":1}',
    ):
        assert shopper.say(text, zyxwort="zyxwort")
    http.post(bot.url + REST, content="{zyxwort")
    assert "Serving" in bot.log and "zyxwort" not in bot.log and "Invalid response type" not in bot.log
