"""A reading as commands, given what is on screen. Whatever is unsure is marked so, and is confirmed before it harms."""

from bundle_engine.chat import commands as c
from bundle_engine.chat.parse import asking, choosing, flagged, loose, naming, replacing, seeking
from bundle_engine.chat.parse.references import resolve
from bundle_engine.chat.parse.scene import Scene
from bundle_engine.chat.parse.work import FAINT, MILD, SWEEPING, Work
from bundle_engine.kits.request import described, request_of
from bundle_engine.parsing.mentions import Mention, mentions
from bundle_engine.parsing.reading import IDLE, QUESTIONS, Reading
from bundle_engine.text.money import sum_in
from bundle_engine.text.stemming import stems


def interpret(reading: Reading, scene: Scene) -> list[c.Command]:
    work = Work(reading, scene)
    *said, values = mentions(reading)
    named = list(dict.fromkeys(said))
    named = replacing.keep_only(work, replacing.exchange(work, [_as_answer(mention, scene) for mention in named]))
    subjects = [mention for mention in named if mention.label == "about"]
    for mention in named:
        if mention not in subjects:
            naming.act(work, mention, alone=len(named) + len(reading.flags) == 1)
    loose.settle(work, values)
    _budget(work)
    if (work.sought or reading.has("plan", "story")) and _is_worth_the_screen(work):
        _request(work)
    else:
        _people(work)
    _avoided(work)
    if subjects or (reading.has(*QUESTIONS) and not work.has(c.Seek)):
        work.give(asking.questions(reading, subjects, scene, work.named[-1:]))
    for flag, confidence in reading.flags.items():
        least = MILD if flag in ("more", "complete") else FAINT  # those take the offers away
        if confidence >= least or flag in (*IDLE, "shop", "person"):
            work.give(flagged.commands(flag, reading, scene, work.commands, work.named), confidence, flag == "restart")
    return list(dict.fromkeys(work.commands))


def _as_answer(mention: Mention, scene: Scene) -> Mention:
    """A bare name answers the question that was put back."""
    asked, plain = scene.thread.asked, mention.label in ("name", "take")
    if plain and asked in ("remove", "swap") and resolve(mention.text, scene, "edit").things:
        return mention.acting("drop" if asked == "remove" else "swap")
    return mention


def _budget(work: Work) -> None:
    """A first budget, before anything is chosen, takes nothing away, and so needs less confidence."""
    for span in work.reading.labelled("budget", "raise", "lower")[-1:]:
        if amount := sum_in(span.text):
            first = work.scene.opening and work.scene.conversation.draft.visit.budget is None
            relative = span.label != "budget" and not first
            budget = c.SetBudget(-amount if relative and span.label == "lower" else amount, relative)
            work.give([budget], span.confidence * (1 + first))


def _is_worth_the_screen(work: Work) -> bool:
    """A search takes the offers away, so one that is barely there, or may be part of a question, is not made."""
    reading = work.reading
    chances = [mention.sureness for mention, _ in work.sought] or [reading.flags.get(f, 0) for f in ("plan", "story")]
    least = SWEEPING if reading.has(*QUESTIONS, "shop") else FAINT if work.sought else MILD
    return work.scene.opening or max(chances) >= least


def _request(work: Work) -> None:
    commands = seeking.seeking(work.reading, work.sought, work.scene)
    if work.has(c.SetBudget):
        commands = [each for each in commands if not isinstance(each, c.SetBudget)]
    wanted = stems(need.words[-1] for each in commands if isinstance(each, c.Seek) for need in each.needs if need.words)
    # "I have a front light, and need a rear light" rules out no lights.
    owned = [own for own in map(c.firm, work.commands) if isinstance(own, c.Own) and stems(own.words[-1:]) & wanted]
    work.commands = [each for each in work.commands if c.firm(each) not in owned]
    work.commands += commands or [c.SmallTalk("chat")] * (not work.commands)


def _people(work: Work) -> None:
    """People who only explain a quantity say nothing of other lines. A party recounts those once confirmed."""
    if (told := work.reading.labelled("who", "party")) and not work.has(c.SetQuantity):
        request = request_of(work.reading, work.scene.spelt)
        if request.audience or request.party or not work.commands:
            sureness = 0 if request.party and work.scene.bundle else min(span.confidence for span in told)
            work.give([c.Tell(request.audience, request.party)], sureness)


def _avoided(work: Work) -> None:
    scene = work.scene
    for span in work.reading.labelled("avoid"):
        if words := described(scene.spelt(span.text)):
            chosen = [thing for thing in scene.offers if scene.kind == "ask" and thing.words == stems(words)]
            work.give(choosing.passing(chosen, scene, words) or [c.Avoid(words)], span.confidence)
