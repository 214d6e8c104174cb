"""Runs inside the tests' Rasa, and points each platform's client library at the stand-in. The connectors are Rasa's."""

from functools import partialmethod

from aiogram.bot.api import TelegramAPIServer
from aiogram.bot.base import BaseBot
from fbmessenger import MessengerClient
from rasa.core.channels.channel import InputChannel
from sanic import Blueprint
from slack_sdk.web.async_base_client import AsyncBaseClient
from twilio.base.domain import Domain


class Redirect(InputChannel):
    @classmethod
    def from_credentials(cls, credentials):
        url = credentials["url"]
        AsyncBaseClient.__init__ = partialmethod(AsyncBaseClient.__init__, base_url=f"{url}/slack/")
        BaseBot.__init__ = partialmethod(BaseBot.__init__, server=TelegramAPIServer.from_base(f"{url}/telegram"))
        MessengerClient.graph_url = property(lambda _: f"{url}/facebook", lambda *_: None)
        Domain.base_url = property(lambda _: f"{url}/twilio", lambda *_: None)
        return cls()

    def blueprint(self, on_new_message):
        return Blueprint("to_stand_ins")
