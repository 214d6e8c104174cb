"""The buttons of a reply. `chat.parse.presses` reads what they send."""

from dataclasses import dataclass

from bundle_engine.aicl.naming.describing import kit_name
from bundle_engine.chat.render.labels import offer_label
from bundle_engine.chat.step import Step
from bundle_engine.chat.turn import Button


@dataclass(frozen=True)
class Buttons:
    step: Step
    turn: int

    def payload(self, choice: str) -> str:
        return f"bundlebot:{self.turn}:{choice}"

    def one(self, name: str, choice: str, typed: str, n: int = 0) -> Button:
        return Button(self.step.context.wording(f"button_{name}", n=n), self.payload(choice), typed)

    def on_card(self, n: int) -> list[Button]:
        screen = self.step.screen
        if screen.kind == "option":
            return [Button(screen.offers[n - 1].value, self.payload(f"y{n}"), screen.offers[n - 1].value)]
        if screen.kind == "proposals":
            return [self.one("take", f"y{n}", str(n))]
        yes, no = ("yes", "no") if screen.kind == "ask" else ("add", "pass")
        return [self.one(yes, f"y{n}", str(n)), self.one(no, f"n{n}", f"not {n}")]

    def numbered(self) -> list[Button]:
        """The cards' buttons, for a channel that has no cards."""
        screen = self.step.screen
        count = len(screen.sets or screen.offers)
        if screen.kind == "option":
            return [button for n in range(1, count + 1) for button in self.on_card(n)]
        if count == 1:
            return [
                Button(each.title, each.payload, typed)
                for each, typed in zip(self.on_card(1), ("yes", "no"), strict=False)
            ]
        if screen.kind == "ask" and count > 2:
            return [
                Button(offer_label(self.step, offer), self.payload(f"y{offer.n}"), str(offer.n))
                for offer in screen.offers
            ]
        name = {"proposals": "take_n", "ask": "yes_n"}.get(screen.kind, "add_n")
        return [self.one(name, f"y{n}", str(n), n) for n in range(1, count + 1)]

    def plans(self) -> list[Button]:
        """The plan "Camping" is told apart from a choice of that name."""
        screen = self.step.screen
        if self.step.thread.pending or not screen.plans:
            return []
        labels = {offer_label(self.step, offer).casefold() for offer in screen.offers}
        return [
            Button(
                kit_name(plan, "kit") if plan.casefold() in labels else plan,
                self.payload(f"p{n}"),
                f"{plan.lower()} kit",
            )
            for n, plan in enumerate(screen.plans, start=1)
        ]

    def general(self, showing: bool) -> list[Button]:
        """Most useful first."""
        screen, lines, buttons = self.step.screen, self.step.visit.lines, []
        if self.step.thread.pending:
            return [self.one("yes", "yes", "yes"), self.one("no", "no", "no")]
        if self.step.draft.ending == "closed":
            return []
        if screen.kind in ("recommend", "ask") and len(screen.offers) == 2:
            buttons += [self.one("both", "all", "both"), self.one("neither", "none", "neither")]
        elif screen.kind in ("recommend", "ask") and len(screen.offers) > 2:
            buttons.append(self.one("none", "none", "none of these"))
        if screen.kind in ("ask", "option"):
            buttons.append(self.one("any", "any", "don't mind"))
        if screen.kind == "proposals":
            buttons.append(self.one("one_by_one", "ideas", "one by one"))
        if screen.kind == "none" and not lines:
            buttons.append(self.one("ideas", "ideas", "show me ideas"))
        if lines and screen.kind != "option":
            buttons.append(self.one("done", "done", "that's all"))
        if lines and screen.kind == "none":
            buttons.append(self.one("more", "ideas", "more"))
        if screen.kind in ("recommend", "proposals") and self.step.catalogue.priced:
            buttons.append(self.one("cheaper", "cheaper", "cheaper"))
        if lines and not showing and screen.kind != "option":
            buttons.append(self.one("show", "show", "show my bundle"))
        if lines and (showing or screen.kind == "none"):
            buttons += [self.one("undo", "undo", "undo"), self.one("restart", "restart", "start over")]
        return buttons
