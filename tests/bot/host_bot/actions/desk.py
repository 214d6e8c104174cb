from rasa_sdk import Action
from rasa_sdk.events import SlotSet


class Track(Action):
    def name(self):
        return "action_track"

    def run(self, dispatcher, tracker, domain):
        return [SlotSet("parcel", f"{tracker.get_slot('parcel') or 'P'}1")]


class PlanGift(Action):
    def name(self):
        return "action_plan_gift"

    def run(self, dispatcher, tracker, domain):
        return [SlotSet("bundlebot_request", "things for baking a cake"), SlotSet("bundlebot_budget", 120)]
