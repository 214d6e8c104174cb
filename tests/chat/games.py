"""A shop of titles, whose names are full of numbers and of words that mean something else in a conversation."""

from decimal import Decimal

from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.records import Item, Storefront

_GAMES = """Portal 2|Puzzle|Co-op; Portal|Puzzle|Short
No Man's Sky|Adventure|Space; Don't Starve Together|Survival|Co-op
Left 4 Dead 2|Action|Zombies; Half-Life 2|Action|Classic; Just Cause 3|Action|Open World; Never Alone|Puzzle|Co-op
DiRT Rally|Racing|Realistic; GRID 2|Racing|Arcade; TrackMania|Racing|Arcade; Civilization V|Strategy|Classic
Total War: Rome II|Strategy|Historical; Into the Breach|Strategy|Short; Papers, Please|Puzzle|Short
It Takes Two|Adventure|Co-op; The Last of Us|Adventure|Zombies; 7 Days to Die|Survival|Zombies; Rust|Survival|Open World
Stardew Valley|Simulation|Relaxing; Cities: Skylines|Simulation|Relaxing; Yes, Your Grace|Strategy|Historical"""


def games():
    rows = [game.strip().split("|") for game in _GAMES.replace("\n", ";").split(";")]
    items = [
        Item(f"g{n}", title, (genre,), (tag,), Decimal(5 + n) - Decimal("0.01"))
        for n, (title, genre, tag) in enumerate(rows)
    ]
    return Catalogue(items, Storefront(currency="USD"))
