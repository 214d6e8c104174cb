"""Results as a text table and as one self-contained HTML page."""

from html import escape

from bundle_engine.evaluation.conversations.results import Results

HEADINGS = ("method", "precision", "recall", "F1", "accuracy", "rounds", "F1 seen", "F1 unseen")
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#333333")
DASHES = ("none", "7 4", "2 3", "10 3 2 3")
STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem; color: #222 }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .6rem; border-bottom: 1px solid #ddd; text-align: right; white-space: nowrap }
tr > :first-child { text-align: left }
svg { width: 100%; font-size: 13px }
"""


def caption(results: Results) -> str:
    seeds = len(results.seeds)
    spread = f"Means of {seeds} seeds, with 95% intervals." if seeds > 1 else "One seed; --seeds gives intervals."
    return f"{results.conversations:,} conversations, {results.seen:,} of them for a bundle seen in training. {spread}"


def table(results: Results) -> str:
    rows = [list(HEADINGS), *_rows(results)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in rows)
    return "\n".join([*lines, "", caption(results)])


def page(results: Results, title: str) -> str:
    head = "".join(f"<th>{heading}</th>" for heading in HEADINGS)
    body = "\n".join(f"<tr>{''.join(f'<td>{escape(cell)}</td>' for cell in row)}</tr>" for row in _rows(results))
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<style>{STYLE}</style>
<h1>{escape(title)}</h1>
<p>{caption(results)}</p>
<table><thead><tr>{head}</tr></thead><tbody>
{body}
</tbody></table>
<h2>Accuracy by round</h2>
{_chart(results)}
</html>
"""


def _rows(results: Results) -> list[list[str]]:
    return [
        [
            result.title,
            *(figure.text(1 if measure == "rounds" else 3) for measure, figure in result.overall.items()),
            *(part["f1"].text() if part else "-" for part in (result.seen, result.unseen)),
        ]
        for result in results.methods
    ]


def _chart(results: Results) -> str:
    left, width, bottom, height = 50, 620, 420, 400
    top = (int(10 * max(max(result.accuracy_by_round) for result in results.methods) - 1e-9) + 1) / 10
    rounds = len(results.methods[0].accuracy_by_round)
    across = [left + width * turn / max(rounds - 1, 1) for turn in range(rounds)]
    parts = [f'<text x="{x:.0f}" y="{bottom + 22}" text-anchor="middle">{n}</text>' for n, x in enumerate(across, 1)]
    for step in range(6):
        y = bottom - height * step / 5
        parts.append(f'<path d="M{left} {y}h{width}" stroke="#ddd"/>')
        parts.append(f'<text x="{left - 8}" y="{y + 4}" text-anchor="end">{top * step / 5:.2f}</text>')
    for place, result in enumerate(results.methods):
        colour, dashes = COLOURS[place % len(COLOURS)], DASHES[place // len(COLOURS) % len(DASHES)]
        pen, y = f'fill="none" stroke-width="2.5" stroke="{colour}" stroke-dasharray="{dashes}"', 25 + 18 * place
        heights = (bottom - height * accuracy / top for accuracy in result.accuracy_by_round)
        points = " ".join(f"{x:.0f},{up:.1f}" for x, up in zip(across, heights, strict=True))
        parts.append(f'<polyline points="{points}" {pen}/><path d="M700 {y}h30" {pen}/>')
        parts.append(f'<text x="738" y="{y + 4}">{escape(result.title)}</text>')
    return f'<svg viewBox="0 0 960 455" role="img" aria-label="Accuracy after each round">{"".join(parts)}</svg>'
