// Loads the pack. It is an ordinary export, so a game can read one in the same way.
"use strict";

/**
 * One board of an export, as far as a player needs it.
 * @typedef {object} Board
 * @property {string} id
 * @property {string} kind
 * @property {string} [title]
 * @property {string} [author]
 * @property {string} [intro]
 * @property {"level" | "tutorial" | "boss"} role
 * @property {string[]} grid
 * @property {string[]} solution
 * @property {{cell: [number, number]}[]} [hints] In the order in which a person finds them.
 */

/**
 * A board's grid with the player's pieces in it, as one token for each cell, row by row.
 * @typedef {readonly string[]} Position
 */

/**
 * A board, ready to be played.
 * @typedef {object} Level
 * @property {Board} board
 * @property {Kind} kind
 * @property {number} index
 * @property {string} content Names the puzzle, whatever the board's id or title.
 * @property {string} [banner]
 * @property {string[]} rules Those of this board, beyond the kind's.
 * @property {number} width
 * @property {number} height
 * @property {Position} grid
 * @property {Position} solution
 */

/**
 * What the script of each kind puts in `kinds`.
 * @typedef {object} Kind
 * @property {string} separator What parts the cells of a row.
 * @property {string} keys The name of the message that lists its keys.
 * @property {(level: Level) => string[]} rules How to play, in a few lines.
 * @property {(level: Level) => string[]} [boardRules] Shown after the level's own `rules`.
 * @property {(token: string) => number} opacity Of a cell in the level's thumbnail.
 * @property {(level: Level, position: Position) => Standing} judge
 * @property {(level: Level, position: Position) => Position} [withoutMarks]
 * @property {(level: Level, count: number) => number | undefined} [stars] Where the count decides.
 * @property {(game: Game) => Controls} start
 */

/**
 * @typedef {object} Standing
 * @property {boolean} solved
 * @property {string} text
 * @property {number} [count] Of the pieces, where fewer are better.
 * @property {boolean} [improvable] Whether a solution with fewer is known.
 */

/** @type {Record<string, Kind>} */
const kinds = {};

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {{title?: string, boards: Board[]}} */
const pack = JSON.parse(byId("pack").textContent);

/**
 * What an export does not hold: all that is in the designer's language, and the names of contents.
 * @type {{words: Record<string, string>, levels: Pick<Level, "content" | "banner" | "rules">[]}}
 */
const page = JSON.parse(byId("page").textContent);

/** @returns {Level[]} */
function loadLevels() {
  return pack.boards.map((board, index) => {
    const kind = kinds[board.kind];
    const grid = splitRows(kind, board.grid);
    const solution = splitRows(kind, board.solution);
    const height = board.grid.length;
    const width = grid.length / height;

    return { board, kind, index, width, height, grid, solution, ...page.levels[index] };
  });
}

/**
 * @param {Kind} kind
 * @param {string[]} rows
 * @returns {Position}
 */
function splitRows(kind, rows) {
  return rows.flatMap((row) => row.split(kind.separator).filter((token) => token !== ""));
}

/**
 * The position as a pack file spells it, so without the player's marks.
 * @param {Level} level
 * @param {Position} position
 */
function joinRows(level, position) {
  const { kind, width, height } = level;
  const tokens = kind.withoutMarks?.(level, position) ?? position;

  return Array.from({ length: height }, (_, row) =>
    tokens.slice(row * width, (row + 1) * width).join(kind.separator),
  );
}

/**
 * The cells that follow `cell` in one direction, as long as `passes` accepts their tokens.
 * @param {Level} level
 * @param {number} cell
 * @param {readonly number[]} direction Rows down and columns right.
 * @param {(token: string) => boolean} passes
 */
function cellsFrom(level, cell, [down, right], passes) {
  const { width, height, grid } = level;
  const cells = [];

  for (let row = Math.floor(cell / width), column = cell % width; ;) {
    row += down;
    column += right;
    if (row < 0 || row >= height || column < 0 || column >= width) return cells;
    if (!passes(grid[row * width + column])) return cells;
    cells.push(row * width + column);
  }
}

/**
 * The cell to which a hint points: the first that still lacks its part of the solution.
 * @param {Level} level
 * @param {Position} position
 */
function nextCellToFill({ board, width, grid, solution }, position) {
  const deduced = (board.hints ?? []).map(({ cell: [row, column] }) => row * width + column);

  return [...deduced, ...grid.keys()].find(
    (cell) => solution[cell] !== grid[cell] && solution[cell] !== position[cell],
  );
}
