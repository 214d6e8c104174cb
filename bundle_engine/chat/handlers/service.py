"""Questions about the shop itself."""

from bundle_engine.chat.commands import AskShop
from bundle_engine.chat.step import Step


def ask_shop(step: Step, command: AskShop) -> Step:
    return step.say("shop_unknown")
