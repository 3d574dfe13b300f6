// Akari on the playable page. Many solutions may be at par, so a position is judged by the rules.
"use strict";

/** @typedef {Board & {goal: "par" | "unique", par: number, star_limits?: number[]}} AkariBoard */

{
  const WHITE = ".";
  const BULB = "*";
  const MARK = "+";
  const FARTHEST_SHADE = 4;

  /** @param {Level} level */
  const boardOf = (level) => /** @type {AkariBoard} */ (level.board);

  /**
   * For each cell, how far away the nearest bulb is that lights it, if there is one. A bulb does
   * not light itself, so one that is lit clashes.
   * @param {Level} level
   * @param {Position} position
   */
  function castLight(level, position) {
    const distances = position.map(() => Infinity);

    position.forEach((token, bulb) => {
      if (token !== BULB) return;
      for (const direction of Object.values(DIRECTIONS))
        cellsFrom(level, bulb, direction, (seen) => seen === WHITE).forEach((cell, step) => {
          distances[cell] = Math.min(distances[cell], step + 1);
        });
    });
    return distances;
  }

  /**
   * @param {Level} level
   * @param {Position} position
   * @param {number} cell
   */
  function countBulbsBeside(level, position, cell) {
    return Object.values(DIRECTIONS).filter(
      (direction) => position[cellsFrom(level, cell, direction, () => true)[0]] === BULB,
    ).length;
  }

  /**
   * Each state is the name of a message, and a key of LOOKS.
   * @param {Level} level
   * @param {Position} position
   */
  function cellStates(level, position, distances = castLight(level, position)) {
    return position.map((token, cell) => {
      const isLit = distances[cell] < Infinity;

      if (token === BULB) return isLit ? "clash" : "bulb";
      if (token === MARK) return isLit ? "litMark" : "darkMark";
      if (token === WHITE) return isLit ? "lit" : "dark";
      if (token === "#") return "wall";

      const excess = countBulbsBeside(level, position, cell) - Number(token);

      return excess < 0 ? "short" : excess > 0 ? "exceeded" : "met";
    });
  }

  const LOOKS = {
    bulb: "floor bulb",
    clash: "floor bulb wrong",
    lit: "floor lit",
    dark: "floor",
    litMark: "floor lit mark",
    darkMark: "floor mark",
    wall: "wall",
    short: "wall",
    met: "wall met",
    exceeded: "wall wrong",
  };
  const SETTLED = new Set(["bulb", "lit", "litMark", "wall", "met"]);

  /** @type {Kind["judge"]} */
  function judge(level, position) {
    const { goal, par } = boardOf(level);
    const states = cellStates(level, position);
    const solved = states.every((state) => SETTLED.has(state));
    const count = position.filter((token) => token === BULB).length;
    const dark = say("darkCells", states.filter((state) => state.startsWith("dark")).length);
    const bulbs = say(goal === "par" ? "bulbsAndPar" : "bulbs", count, par);
    const improvable = count > par;

    if (!solved) return { solved, count, text: `${bulbs} · ${dark}` };
    if (goal !== "par") return { solved, count, text: say("solved") };
    return { solved, count, improvable, text: say(improvable ? "overPar" : "atPar", count, par) };
  }

  /**
   * The most bulbs for three, two and one stars.
   * @param {AkariBoard} board
   */
  function starLimits({ par, star_limits }) {
    return star_limits ?? [par, par + 1, Infinity];
  }

  /** @type {Kind["rules"]} */
  function rules(level) {
    const aim = boardOf(level).goal === "par" ? "par" : "oneSolution";

    return [say("light"), say("clues"), say(aim), say("marks")];
  }

  /** @param {Level} level */
  function boardRules(level) {
    const { goal, star_limits } = boardOf(level);

    if (goal !== "par") return [];
    return [star_limits ? say("starLimits", ...star_limits) : say("parStars")];
  }

  /**
   * A hint leads to the stored solution. On a par board it says that this is only one of them.
   * @param {Game} game
   */
  function hint({ level, position }) {
    const isPar = boardOf(level).goal === "par";
    const stray = position.findIndex((token, n) => token === BULB && level.solution[n] !== BULB);
    const cell = stray >= 0 ? stray : nextCellToFill(level, position);
    const [lacks, has] = isPar ? ["parLacks", "parHas"] : ["takeBulb", "putBulb"];

    if (cell === undefined) return undefined;
    return { cell, text: say(stray >= 0 ? lacks : has, sayPlace(level, cell)) };
  }

  /** @param {Game} game */
  function drawCells(game) {
    const distances = castLight(game.level, game.position);

    cellStates(game.level, game.position, distances).forEach((state, cell) => {
      const clue = game.position[cell].replace(/\D/, "");
      const distance = Math.min(distances[cell], FARTHEST_SHADE);

      game.drawCell(cell, `${LOOKS[state]} distance-${distance}`, clue, say(state, clue));
    });
  }

  /** @type {Kind["start"]} */
  function start(game) {
    let tool = BULB;
    const buttons = [BULB, MARK].map((piece) => {
      const button = element("button", {}, say(piece === BULB ? "bulb" : "mark"));

      button.onclick = () => {
        tool = piece;
        game.draw();
      };
      return { piece, button };
    });

    /**
     * @param {number} cell
     * @param {string} piece
     */
    function toggle(cell, piece) {
      const token = game.position[cell] === piece ? WHITE : piece;

      if (game.level.grid[cell] !== WHITE) return;
      game.move(cell, token);

      const states = cellStates(game.level, game.position);
      const excess = states.includes("exceeded") ? [say("someExceeded")] : [];

      announce([say(states[cell]), ...excess, game.standing.text].join(". "));
    }

    game.tools.append(...buttons.map(({ button }) => button));
    return {
      draw() {
        drawCells(game);
        for (const { piece, button } of buttons)
          button.setAttribute("aria-pressed", String(piece === tool));
      },
      activate: (cell) => toggle(cell, tool),
      activateOther: (cell) => toggle(cell, MARK),
      type(cell, key) {
        const piece = { x: MARK, ".": MARK, backspace: WHITE, delete: WHITE }[key];

        if (piece) toggle(cell, piece);
        return piece !== undefined;
      },
      hint: () => hint(game),
    };
  }

  kinds.akari = {
    separator: "",
    keys: "akariKeys",
    rules,
    boardRules,
    opacity: (token) => (token === WHITE ? 0.9 : 0.12),
    judge,
    withoutMarks: (_, position) => position.map((token) => (token === MARK ? WHITE : token)),
    stars: (level, bulbs) =>
      boardOf(level).goal === "par"
        ? starLimits(boardOf(level)).filter((most) => bulbs <= most).length
        : undefined,
    start,
  };
}
