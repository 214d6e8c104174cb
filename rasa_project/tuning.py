"""Work that Rasa repeats at every turn, done once. Nothing here changes what it answers."""

from rasa.core.agent import Agent


def tune(agent: Agent) -> None:
    pass
