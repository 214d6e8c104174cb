"""The hosted platforms, on loopback. Each reads what Rasa's connector posts, and holds it to the platform's limits."""

import hmac
import json
import time
from collections import defaultdict
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qsl, urlencode

from tests.bot.harness import http

KEY = "stand-in"


@dataclass
class Post:
    text: str
    buttons: dict = field(default_factory=dict)  # payload -> title


class Slack:
    name = "slack"

    def read(self, path, body):
        assert set(body) <= {"channel", "as_user", "text", "blocks", "type"}
        blocks = body.get("blocks", [])
        assert all(0 < len(block["text"]["text"]) <= 3000 for block in blocks if block["type"] == "section")
        buttons = [button for block in blocks for button in block.get("elements", ())]
        assert all(len(button["text"]["text"]) <= 75 for button in buttons)
        return body["channel"], Post(body["text"], {button["value"]: button["text"]["text"] for button in buttons})

    def request(self, user, text, pressed):
        if pressed:
            press = {"user": {"id": user}, "channel": {"id": user}, "actions": [{"type": "button", "value": text}]}
            body, kind = urlencode({"payload": json.dumps(press)}), "application/x-www-form-urlencoded"
        else:
            event = {"type": "message", "channel_type": "im", "channel": user, "user": user, "text": text}
            body, kind = json.dumps({"event": event}), "application/json"
        now = str(int(time.time()))
        signature = "v0=" + hmac.digest(KEY.encode(), f"v0:{now}:{body}".encode(), "sha256").hex()
        headers = {"Content-Type": kind, "X-Slack-Request-Timestamp": now, "X-Slack-Signature": signature}
        return {"content": body, "headers": headers}


class Telegram:
    name = "telegram"

    def read(self, path, body):
        if not path.endswith("/sendMessage"):
            return None
        rows = json.loads(body.get("reply_markup", "{}")).get("inline_keyboard", [])
        assert 0 < len(body["text"]) <= 4096 and "parse_mode" not in body
        assert all(len(row) == 1 and len(row[0]["callback_data"].encode()) <= 64 for row in rows)
        return body["chat_id"], Post(body["text"], {row[0]["callback_data"]: row[0]["text"] for row in rows})

    def request(self, user, text, pressed):
        message = {"message_id": 1, "date": 1, "chat": {"id": int(user), "type": "private"}, "text": text}
        update = {"callback_query": {"id": "1", "data": text, "message": message}} if pressed else {"message": message}
        return {"json": {"update_id": 1} | update}


class Messenger:
    name = "facebook"

    def read(self, path, body):
        if "sender_action" in body:
            return None
        message = body["message"]
        replies = message.get("quick_replies", [])
        assert set(message) <= {"text", "quick_replies"} and 0 < len(message["text"]) <= 2000
        assert len(replies) <= 10 and all(len(reply["title"]) <= 20 for reply in replies)
        return body["recipient"]["id"], Post(message["text"], {reply["payload"]: reply["title"] for reply in replies})

    def request(self, user, text, pressed):
        message = {"text": "a title", "quick_reply": {"payload": text}} if pressed else {"text": text}
        body = json.dumps({"entry": [{"messaging": [{"sender": {"id": user}, "message": message}]}]})
        signature = "sha1=" + hmac.digest(KEY.encode(), body.encode(), "sha1").hex()
        return {"content": body, "headers": {"X-Hub-Signature": signature}}


class Twilio:
    name = "twilio"

    def read(self, path, body):
        assert 0 < len(body["Body"]) <= 1600
        return body["To"], Post(body["Body"])

    def request(self, user, text, pressed):
        return {"data": {"From": user, "Body": text}}


class Mattermost:
    name = "mattermost"

    def read(self, path, body):
        assert set(body) <= {"channel_id", "message", "props"} and 0 < len(body["message"]) <= 4000
        actions = [action for each in body.get("props", {}).get("attachments", ()) for action in each["actions"]]
        buttons = {action["integration"]["context"]["action"]: action["name"] for action in actions}
        return body["channel_id"], Post(body["message"], buttons)

    def request(self, user, text, pressed):
        said = {"context": {"action": text}} if pressed else {"trigger_word": "@bot", "text": f"@bot {text}"}
        return {"json": {"user_id": user, "channel_id": user} | said}


PLATFORMS = {platform.name: platform for platform in (Slack(), Telegram(), Messenger(), Twilio(), Mattermost())}


class StandIn(ThreadingHTTPServer):
    """Answers each POST with the JSON that `answer(path, body)` returns."""

    def __init__(self):
        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                raw = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
                body = json.loads(raw) if raw.startswith("{") else dict(parse_qsl(raw))
                answer = json.dumps(self.server.answer(self.path, body)).encode()
                self.send_response(200)
                self.send_header("Content-Type", "application/json")
                self.end_headers()
                self.wfile.write(answer)

            def log_message(self, *_):
                pass

        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Platforms(StandIn):
    def __init__(self):
        self.posts, self.refused = defaultdict(list), []
        super().__init__()

    def answer(self, path, body):
        try:
            if read := PLATFORMS[path.split("/")[1]].read(path, body):
                self.posts[read[0]].append(read[1])
        except (AssertionError, KeyError):
            self.refused.append((path, body))
        sent = {"id": 1, "is_bot": True, "username": KEY, "message_id": 1}
        return {"ok": True, "result": True if path.endswith("/setWebhook") else sent}

    def credentials(self):
        return {
            "slack": {"slack_token": KEY, "slack_signing_secret": KEY},
            "telegram": {"access_token": f"1:{KEY}", "verify": KEY, "webhook_url": self.url},
            "facebook": {"verify": KEY, "secret": KEY, "page-access-token": KEY},
            "twilio": {"account_sid": KEY, "auth_token": KEY, "twilio_number": "+15550100"},
            "mattermost": {"url": f"{self.url}/mattermost", "token": KEY, "webhook_url": self.url},
        }

    def deliver(self, bot, name, user, text, pressed=False):
        request = PLATFORMS[name].request(user, text, pressed)
        http.post(f"{bot.url}/webhooks/{name}/webhook", **request).raise_for_status()
