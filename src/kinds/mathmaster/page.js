// MathMaster on the playable page. An exported board is proven to have one answer, so a tile is
// right exactly where the solution has it, and a game needs no arithmetic.
"use strict";

/**
 * @typedef {object} MathMembers
 * @property {string[]} [tray] A Math Crossword has none.
 * @property {{order: string, max: number, operators: string[]}} rules
 * @typedef {Board & MathMembers} MathBoard
 */

{
  const NO_CELL = ".";
  const BLANK = "?";
  const DRAG_THRESHOLD = 8;

  /**
   * How each operator is shown, and then the keys that type it.
   * @type {Record<string, string[]>}
   */
  const OPERATORS = {
    "+": ["+", "+"],
    "-": ["−", "-"],
    "*": ["×", "*", "x"],
    "/": ["÷", "/", ":"],
    "%": ["%", "%"],
    gcd: ["G", "g"],
    lcm: ["L", "l"],
    choose: ["C", "c"],
    perm: ["P", "p"],
    log: ["log", "o"],
    diff: ["|−|", "|", "d"],
  };

  /** @param {Level} level */
  const boardOf = (level) => /** @type {MathBoard} */ (level.board);

  /** @param {string} token */
  const label = (token) => OPERATORS[token]?.[0] ?? token;

  /** @param {string} token */
  const isNumber = (token) => /^\d+$/.test(token);

  /**
   * Operators and their blanks are round, so that it is plain what goes where.
   * @param {string} token
   */
  const shapeOf = (token) => (isNumber(token) ? "square" : "round");

  /** @type {Kind["judge"]} */
  function judge({ grid, solution }, position) {
    const blanks = [...grid.keys()].filter((cell) => grid[cell] === BLANK);
    const right = blanks.filter((cell) => position[cell] === solution[cell]).length;
    const solved = right === blanks.length;

    return { solved, text: solved ? say("solved") : say("filled", right, blanks.length) };
  }

  /** @type {Kind["rules"]} */
  function rules(level) {
    return [say("equations"), say(boardOf(level).tray ? "tiles" : "typing"), say("judged")];
  }

  /**
   * The equations through a cell, for those who cannot see them.
   * @param {Game} game
   * @param {number} cell
   */
  function sayEquations({ level, position }, cell) {
    const { ArrowLeft, ArrowRight, ArrowUp, ArrowDown } = DIRECTIONS;
    /** @param {readonly number[]} direction */
    const toward = (direction) => cellsFrom(level, cell, direction, (token) => token !== NO_CELL);
    /** @param {number} each */
    const sayCell = (each) => (position[each] === BLANK ? say("blank") : label(position[each]));

    return [
      { name: "across", cells: [...toward(ArrowLeft).reverse(), cell, ...toward(ArrowRight)] },
      { name: "down", cells: [...toward(ArrowUp).reverse(), cell, ...toward(ArrowDown)] },
    ]
      .filter(({ cells }) => cells.length > 1)
      .map(({ name, cells }) => say(name, cells.map(sayCell).join(" ")))
      .join("; ");
  }

  /**
   * @param {HTMLElement} tile
   * @param {() => void} tap
   * @param {(target: Element | null) => void} drop Gets what the tile is let go over.
   */
  function connectTile(tile, tap, drop) {
    const ghost = element("div", { class: `${tile.className} dragged` }, tile.textContent);
    let wasDragged = false;
    /** @param {Element | null} target */
    const aimAt = (target) => {
      document.querySelector(".aimed")?.classList.remove("aimed");
      target?.classList.add("aimed");
    };

    tile.onpointerdown = (down) => {
      wasDragged = false;
      if (down.button !== 0) return;
      tile.setPointerCapture(down.pointerId);
      tile.onpointermove = ({ clientX, clientY }) => {
        wasDragged ||= Math.hypot(clientX - down.clientX, clientY - down.clientY) > DRAG_THRESHOLD;
        if (!wasDragged) return;
        tile.after(ghost);
        aimAt(document.elementFromPoint(clientX, clientY));
        ghost.style.translate = `${clientX}px ${clientY}px`;
      };
    };
    tile.onpointerup = tile.onpointercancel = ({ type, clientX, clientY }) => {
      ghost.remove();
      aimAt(null);
      tile.onpointermove = null;
      if (wasDragged && type === "pointerup") drop(document.elementFromPoint(clientX, clientY));
    };
    // A quick drag would end as a fling, and the next tap would only stop that.
    tile.addEventListener("touchmove", (event) => {
      if (ghost.isConnected && event.cancelable) event.preventDefault();
    });
    // A mouse clicks at the end of a drag too. A click by a key has no detail.
    tile.onclick = ({ detail }) => {
      if (!wasDragged || detail === 0) tap();
    };
  }

  /** @implements {Controls} */
  class MathControls {
    /** @param {Game} game */
    constructor(game) {
      const { tray, rules } = boardOf(game.level);

      this.game = game;
      this.tray = tray;
      /** The digits so far of a number that is being typed at the cursor. */
      this.typed = "";
      /** The tile that was tapped before its cell. */
      this.held = "";
      /** Whether the cell at the cursor was tapped before its tile. */
      this.awaitsTile = false;
      this.faces = [...new Set(tray ?? rules.operators)];
      this.tiles = tray ? this.faces.map((face) => this.newTile(face)) : [];
      game.tools.append(...(tray ? this.tiles : this.newKeypad()));
      game.moveCursor(game.level.grid.indexOf(BLANK));
    }

    /** @param {string} face */
    newTile(face) {
      const tile = element("button", { class: `tile ${shapeOf(face)}` }, label(face));

      /** @param {Element | null} target */
      const drop = (target) => {
        const cell = this.game.cells.findIndex((each) => each === target);

        if (this.isOpen(cell)) this.place(cell, face);
      };

      connectTile(tile, () => this.choose(face), drop);
      return tile;
    }

    newKeypad() {
      const { grid, solution } = this.game.level;
      const hidesOperator = grid.some((token, n) => token === BLANK && !isNumber(solution[n]));
      const keys = [
        ...[..."1234567890"].map((digit) => [digit, digit]),
        ["⌫", "backspace", say("delete")],
        ["✓", "=", say("enter")],
        ...(hidesOperator ? this.faces.map((face) => OPERATORS[face].slice(0, 2)) : []),
      ];

      return keys.map(([text, key, name = text]) => {
        const button = element("button", { class: "key", "aria-label": name }, text);

        button.onclick = () => {
          if (this.isOpen(this.game.cursor)) this.type(this.game.cursor, key);
          else if (key !== "=") this.game.tell(say("chooseBlank"));
        };
        return button;
      });
    }

    /**
     * A right tile stays, and a wrong one can be replaced.
     * @param {number} cell
     */
    isOpen(cell) {
      const { level, position } = this.game;

      return level.grid[cell] === BLANK && position[cell] !== level.solution[cell];
    }

    /**
     * A wrong tile counts as left, since it comes back when it is needed.
     * @param {string} face
     */
    countLeft(face) {
      const { grid, solution } = this.game.level;
      const used = solution.filter(
        (each, n) => each === face && grid[n] === BLANK && !this.isOpen(n),
      );

      return this.tray ? this.tray.filter((each) => each === face).length - used.length : Infinity;
    }

    /**
     * @param {number} cell
     * @param {string} face
     */
    place(cell, face) {
      const { game } = this;
      const isRight = face === game.level.solution[cell];

      this.reset();
      if (this.countLeft(face) <= 0) return game.tell(say("noTile", label(face)));
      if (face === game.position[cell]) return game.draw();
      if (!isRight) tally(game.level, "wrong_tiles");
      game.move(cell, face, say(isRight ? "right" : "wrong", label(face)));
    }

    /** @param {string} face */
    choose(face) {
      const { game } = this;

      if (this.awaitsTile && this.isOpen(game.cursor)) {
        this.place(game.cursor, face);
        game.cells[game.cursor].focus({ preventScroll: true });
        return;
      }
      this.held = this.held === face ? "" : face;
      game.draw();
    }

    /** @param {number} cell */
    activate(cell) {
      if (!this.isOpen(cell)) return;
      if (this.typed || this.held) return this.place(cell, this.typed || this.held);
      this.awaitsTile = true;
      if (!this.game.hint) this.game.notice = "";
      this.game.draw();
    }

    /**
     * @param {number} cell
     * @param {string} key
     */
    type(cell, key) {
      const operator = this.faces.find((face) => OPERATORS[face]?.includes(key, 1));

      if (!this.isOpen(cell)) return false;
      if (operator) this.place(cell, operator);
      else if (isNumber(key)) this.typeDigit(cell, key);
      else if (key === "=") this.leave();
      else if (key !== "backspace" && key !== "delete") return false;
      else if (this.typed) this.typed = this.typed.slice(0, -1);
      else this.game.move(cell, BLANK);
      this.game.draw();
      return true;
    }

    /**
     * A number is placed as soon as no further digit could follow.
     * @param {number} cell
     * @param {string} digit
     */
    typeDigit(cell, digit) {
      const typed = String(Number(this.typed + digit));
      const mayGoOn = this.tray
        ? this.faces.some((face) => face !== typed && face.startsWith(typed))
        : typed.length < String(boardOf(this.game.level).rules.max).length;

      this.typed = typed;
      if (mayGoOn) announce(typed);
      else this.place(cell, typed);
    }

    leave() {
      if (this.typed) this.place(this.game.cursor, this.typed);
      if (!this.awaitsTile) return;
      this.awaitsTile = false;
      this.draw();
    }

    reset() {
      this.typed = this.held = "";
      this.awaitsTile = false;
    }

    hint() {
      const { level, position } = this.game;
      const cell = nextCellToFill(level, position);

      if (cell === undefined) return undefined;
      this.game.moveCursor(cell);
      this.awaitsTile = true;
      return { cell, text: say("put", label(level.solution[cell]), sayPlace(level, cell)) };
    }

    /** @param {number} cell */
    drawBlank(cell) {
      const { game } = this;
      const isChosen = cell === game.cursor && this.isOpen(cell) && (this.awaitsTile || !this.tray);
      const typed = cell === game.cursor ? this.typed : "";
      const text = typed || label(game.position[cell]).replace(BLANK, "");
      const state = typed || !text ? "blank" : this.isOpen(cell) ? "wrong" : "right";
      const shape = shapeOf(game.level.solution[cell]);
      const classes = `${state} ${shape} digits-${text.length}${isChosen ? " chosen" : ""}`;

      game.drawCell(cell, classes, text, `${say(state, text)}; ${sayEquations(game, cell)}`);
    }

    draw() {
      const { game } = this;
      const hinted = game.hint && game.level.solution[game.hint.cell];

      game.level.grid.forEach((token, cell) => {
        const look = `${isNumber(token) ? "given" : "sign"} digits-${label(token).length}`;

        if (token === BLANK) this.drawBlank(cell);
        else if (token === NO_CELL) game.drawCell(cell, "", "", say("noCell"));
        else game.drawCell(cell, look, label(token), label(token));
      });
      this.tiles.forEach((tile, index) => {
        const face = this.faces[index];
        const left = this.countLeft(face);

        tile.dataset.left = String(left);
        tile.toggleAttribute("disabled", left === 0);
        tile.classList.toggle("hinted", face === hinted);
        tile.setAttribute("aria-pressed", String(face === this.held));
        tile.setAttribute("aria-label", say("tileLeft", label(face), left));
      });
    }
  }

  kinds.mathmaster = {
    separator: " ",
    keys: "mathKeys",
    rules,
    opacity: (token) => (token === NO_CELL ? 0 : token === BLANK ? 1 : 0.35),
    judge,
    start: (game) => new MathControls(game),
  };
}
