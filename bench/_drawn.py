"""Seeded Akari boards of the sorts that people draw: floor plans, pictures and patterns."""

import math
from collections.abc import Callable, Iterator
from itertools import product
from random import Random

Cell = tuple[int, int]
Walls = set[Cell]

# Three cells wide and five high, row by row.
LETTERS = (
    ".#.#.#####.##.#",
    "####..#..#..###",
    "####..##.#..###",
    "#.##.#####.##.#",
    "###.#..#..#.###",
    "#..#..#..#..###",
    "####.##.##.####",
    "####.#####..#..",
    "####..###..####",
    "###.#..#..#..#.",
)


def _cells(side: int) -> Iterator[Cell]:
    return product(range(side), range(side))


def rooms(rng: Random, side: int) -> Walls:
    """Equal rooms, whose doors are in line or anywhere."""
    high, wide = rng.randint(4, 10), rng.randint(4, 10)
    in_line = rng.random() < 0.5
    walls = {(r, c) for r, c in _cells(side) if r % high == high - 1 or c % wide == wide - 1}
    for top, left in product(range(0, side, high), range(0, side, wide)):
        down = (high - 1) // 2 if in_line else rng.randrange(high - 1)
        right = (wide - 1) // 2 if in_line else rng.randrange(wide - 1)
        walls -= {(top + down, left + wide - 1), (top + high - 1, left + right)}
    return walls


def dungeon(rng: Random, side: int) -> Walls:
    """Rooms of any size, made by halving, with one or two doors in each dividing wall."""
    largest = rng.randint(6, 12)

    def divide(rows: range, columns: range) -> Walls:
        if len(rows) < len(columns):
            return {(r, c) for c, r in divide(columns, rows)}
        if len(rows) <= largest:
            return set()
        cut = rng.randint(3, len(rows) - 4)
        doors = rng.choices(columns, k=rng.randint(1, 2))
        wall = {(rows[cut], c) for c in columns if c not in doors}
        return wall | divide(rows[:cut], columns) | divide(rows[cut + 1 :], columns)

    return divide(range(side), range(side))


def maze(rng: Random, side: int) -> Walls:
    """Passages of one to three cells' width, with a few loops."""
    pitch = rng.randint(2, 4)
    count = math.ceil(side / pitch)
    walls = {(r, c) for r, c in _cells(side) if pitch - 1 in (r % pitch, c % pitch)}
    path, seen = [(0, 0)], {(0, 0)}
    while path:
        r, c = path[-1]
        sides = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        ways = [way for way in sides if 0 <= min(way) and max(way) < count]
        ways = [way for way in ways if way not in seen or rng.random() < 0.03]
        if not ways:
            path.pop()
            continue
        way = rng.choice(ways)
        rows = range(min(r, way[0]) * pitch, (max(r, way[0]) + 1) * pitch - 1)
        columns = range(min(c, way[1]) * pitch, (max(c, way[1]) + 1) * pitch - 1)
        walls -= set(product(rows, columns))
        seen.add(way)
        path.append(way)
    return walls


def rings(rng: Random, side: int) -> Walls:
    """Squares, circles or diamonds around the centre, with gaps."""
    pitch, power, centre = rng.randint(3, 6), rng.choice((1, 2, 50)), (side - 1) / 2

    def radius(r: int, c: int) -> int:
        return int((abs(r - centre) ** power + abs(c - centre) ** power) ** (1 / power) + 0.01)

    ringed = [cell for cell in _cells(side) if radius(*cell) % pitch == pitch - 1]
    return {cell for cell in ringed if rng.random() > 0.08}


def letters(rng: Random, side: int) -> Walls:
    """Lines of text, in thin or thick strokes."""
    scale, gap = rng.randint(1, 2), rng.randint(1, 3)
    walls: Walls = set()
    for top, left in product(range(1, side, 5 * scale + gap), range(1, side, 3 * scale + gap)):
        letter = rng.choice(LETTERS)
        strokes = product(range(5 * scale), range(3 * scale))
        walls |= {
            (top + r, left + c) for r, c in strokes if letter[r // scale * 3 + c // scale] == "#"
        }
    return walls


def picture(rng: Random, side: int) -> Walls:
    """Discs, outlines and strokes, mirrored like a face."""
    walls: Walls = set()
    for _ in range(side // 4):
        centre, radius = (rng.randrange(side), rng.randrange(side)), rng.randint(1, side // 4)
        inner = radius - 1 if radius > 2 else -1
        down, right = rng.choice(((0, 1), (1, 0), (1, 1)))
        if rng.random() < 0.5:
            walls |= {cell for cell in _cells(side) if inner < math.dist(cell, centre) <= radius}
        else:
            walls |= {(centre[0] + i * down, centre[1] + i * right) for i in range(2 * radius)}
    return walls | {(r, side - 1 - c) for r, c in walls}


def wallpaper(rng: Random, side: int) -> Walls:
    """A small motif, repeated in rows that may be staggered."""
    motif = rng.sample(sorted(_cells(3)), rng.randint(2, 5))
    high, wide = rng.randint(4, 7), rng.randint(4, 7)
    shift = rng.choice((0, 0, wide // 2))
    return {
        (r, c)
        for r, c in _cells(side)
        if ((r - 1) % high, (c - 1 + r // high * shift) % wide) in motif
    }


def stripes(rng: Random, side: int) -> Walls:
    """Slanting or zigzag lines, broken at even steps."""
    pitch, gap, turn = rng.randint(4, 9), rng.randint(3, 6), rng.choice((3, 5, side))
    return {
        (r, c)
        for r, c in _cells(side)
        if (r + abs(c % (2 * turn) - turn)) % pitch == 0 and r % gap != gap - 1
    }


def lattice(rng: Random, side: int) -> Walls:
    """Single walls at even steps, each row shifted against the one above."""
    period = rng.randint(4, 10)
    shift = rng.randint(1, period // 2)
    return {(r, c) for r, c in _cells(side) if (c + shift * r) % period == 0}


FAMILIES: dict[str, Callable[[Random, int], Walls]] = {
    draw.__name__: draw
    for draw in (rooms, dungeon, maze, rings, letters, picture, wallpaper, stripes, lattice)
}


def _random_solution(rng: Random, whites: set[Cell]) -> set[Cell]:
    bulbs, dark = set(), set(whites)
    for cell in rng.sample(sorted(whites), len(whites)):
        if cell not in dark:
            continue
        bulbs.add(cell)
        for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            r, c = cell
            while (r, c) in whites:
                dark.discard((r, c))
                r, c = r + down, c + right
    return bulbs


def draw(family: str, seed: int, side: int, clue_percent: int) -> list[str]:
    """The rows of a board. Its clues are those of one random solution, so it has one."""
    rng = Random(f"{family} {seed} {side}")
    walls = FAMILIES[family](rng, side)
    bulbs = _random_solution(rng, set(_cells(side)) - walls)

    def token(r: int, c: int) -> str:
        if (r, c) not in walls:
            return "."
        beside = len(bulbs & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)})
        return str(beside) if rng.randrange(100) < clue_percent else "#"

    return ["".join(token(r, c) for c in range(side)) for r in range(side)]
