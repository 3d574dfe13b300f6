"""Draws how many boards each method proves within a given time, as SVG."""

import math
from collections.abc import Iterator, Mapping, Sequence

WIDTH, HEIGHT = 720, 360
LEFT, RIGHT, TOP, BOTTOM = 60, 690, 50, 310
TICKS = {1e-4: "0.1 ms", 1e-3: "1 ms", 1e-2: "10 ms", 1e-1: "100 ms", 1.0: "1 s", 10.0: "10 s"}
PAPER, INK, GRID = "#1A1A1C", "#E8E6E3", "#3A3A3E"
PENS = (("#FF9800", "none"), ("#62A0EA", "8 4"), ("#C0BFBC", "2 4"))
LEGEND_STEP = 190


def _x(seconds: float) -> float:
    share = math.log(max(seconds / min(TICKS), 1), max(TICKS) / min(TICKS))
    return round(LEFT + min(share, 1) * (RIGHT - LEFT), 1)


def _y(share: float) -> float:
    return round(BOTTOM - share * (BOTTOM - TOP), 1)


def _text(x: float, y: float, anchor: str, words: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{INK}">{words}</text>'


def _axes(boards: int) -> Iterator[str]:
    for seconds, label in TICKS.items():
        yield f'<path d="M{_x(seconds)} {TOP}V{BOTTOM}" stroke="{GRID}"/>'
        yield _text(_x(seconds), BOTTOM + 18, "middle", label)
    for percent in range(0, 101, 25):
        yield f'<path d="M{LEFT} {_y(percent / 100)}H{RIGHT}" stroke="{GRID}"/>'
        yield _text(LEFT - 8, _y(percent / 100) + 4, "end", f"{percent} %")
    caption = f"Share of {boards} boards whose par is proven within this CPU time"
    yield _text((LEFT + RIGHT) / 2, HEIGHT - 12, "middle", caption)


def proven_within(times: Mapping[str, Sequence[float]], boards: int) -> str:
    """A line for each method, from the seconds that it took on the boards that it proved."""
    parts = [f'<rect width="{WIDTH}" height="{HEIGHT}" rx="8" fill="{PAPER}"/>', *_axes(boards)]
    for i, ((name, seconds), (colour, dashes)) in enumerate(zip(times.items(), PENS)):
        pen = f'fill="none" stroke="{colour}" stroke-width="2.5" stroke-dasharray="{dashes}"'
        steps = "".join(f"H{_x(s)}V{_y(n / boards)}" for n, s in enumerate(sorted(seconds), 1))
        legend = LEFT + i * LEGEND_STEP
        parts.append(f'<path d="M{LEFT} {BOTTOM}{steps}M{legend} 24h30" {pen}/>')
        parts.append(_text(legend + 38, 28, "start", name))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}"'
        ' font-family="sans-serif" font-size="13">\n' + "\n".join(parts) + "\n</svg>\n"
    )
