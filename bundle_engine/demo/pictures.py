"""Each product's picture: its type's drawing in source/pictures.yml, painted in its colour."""

from collections.abc import Mapping

from bundle_engine.shop.records import Item

COLOURS = {
    "black": "#3d424b",
    "blue": "#3f7fd0",
    "brown": "#8a5a3b",
    "cream": "#f3e6c8",
    "gold": "#d4a537",
    "green": "#43895c",
    "grey": "#8a919b",
    "lime": "#a3c939",
    "navy": "#2f4678",
    "orange": "#ec8335",
    "pink": "#ea8fae",
    "purple": "#8463b8",
    "red": "#d2483f",
    "silver": "#aeb7c2",
    "tan": "#c9a06a",
    "teal": "#2d9c9a",
    "white": "#fafafa",
    "yellow": "#efbf32",
}
PALE_GROUNDS = {"white": "#d5dfe8", "cream": "#d3dbd0"}  # a tint of these would hide the product
PAINTS = {
    "w": "#ffffff",
    "k": "#252a33",
    "m": "#9aa5b1",
    "t": "#c08a52",
    "y": "#ffcf56",
    "g": "#5aa86b",
    "p": "#e8665d",
}


def picture(item: Item, drawings: Mapping[str, str]) -> str:
    kind, name = item.categories[-1], item.attributes[0]
    keys = (f"{kind}/{word}" for word in item.title.replace("-", " ").split())
    drawing = next((drawings[key] for key in keys if key in drawings), drawings[kind])
    colour = COLOURS[name]
    paints = PAINTS | {"c": colour, "d": _mix(colour, "#1a1d29", 0.25), "l": _mix(colour, "#ffffff", 0.4)}
    ground = PALE_GROUNDS.get(name) or _mix(colour, "#f4f1ec", 0.84)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">'
        f'<rect width="100" height="100" fill="{ground}"/><ellipse cx="50" cy="85" rx="32" ry="3" opacity=".08"/>'
        f"{''.join(_shape(shape, paints) for shape in drawing.split(' | '))}</svg>\n"
    )


def _shape(shape: str, paints: Mapping[str, str]) -> str:
    brush, outline = shape.split(" ", 1)
    paint, width = paints[brush[0]], brush[1:]
    style = f'fill="none" stroke="{paint}" stroke-width="{width}"' if width else f'fill="{paint}"'
    match outline.split():
        case ["r", x, y, across, down, corner]:
            return f'<rect x="{x}" y="{y}" width="{across}" height="{down}" rx="{corner}" {style}/>'
        case ["o", x, y, *radii]:
            return f'<ellipse cx="{x}" cy="{y}" rx="{radii[0]}" ry="{radii[-1]}" {style}/>'
    return f'<path d="{outline}" {style}/>'


def _mix(colour: str, other: str, share: float) -> str:
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(mine + (theirs - mine) * share) for mine, theirs in channels).hex()
