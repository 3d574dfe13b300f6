// One level being played: its cells, the keys that every kind shares, undo, and the standing.
"use strict";

/**
 * What a kind's script does for one game.
 * @typedef {object} Controls
 * @property {() => void} draw Brings the cells and the tools up to date.
 * @property {(cell: number) => void} activate On a tap, a click, Enter or Space.
 * @property {(cell: number) => void} [activateOther] On a right click or a long press.
 * @property {(cell: number, key: string) => boolean} type Returns whether the key meant something.
 * @property {() => void} [leave] Before the cursor moves to another cell.
 * @property {() => void} [reset] Before an undo, a restart or a hint.
 * @property {() => {cell: number, text: string} | undefined} hint
 */

/** @type {Record<string, readonly number[]>} */
const DIRECTIONS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

class Game {
  /** @param {Level} level */
  constructor(level) {
    const { position } = loadProgress(level);

    this.level = level;
    this.position = position?.length === level.grid.length ? position : level.grid;
    this.standing = level.kind.judge(level, this.position);
    /** @type {Position[]} */
    this.history = [];
    /** @type {ReturnType<Controls["hint"]>} */
    this.hint = undefined;
    /** Shown in place of the standing, until the next move. */
    this.notice = "";
    this.cursor = 0;
    this.cells = level.grid.map((_, cell) => this.newCell(cell));
    this.tools = byId("tools");
    this.tools.replaceChildren();
    this.layOut();
    this.controls = level.kind.start(this);
    this.draw();
  }

  /** @param {number} cell */
  newCell(cell) {
    const made = element("div", { role: "gridcell", tabindex: cell === 0 ? "0" : "-1" });

    made.onfocus = () => this.moveCursor(cell);
    made.onkeydown = (event) => this.pressKey(cell, event);
    made.onclick = () => {
      this.moveCursor(cell);
      this.controls.activate(cell);
    };
    made.oncontextmenu = (event) => {
      event.preventDefault();
      this.controls.activateOther?.(cell);
    };
    return made;
  }

  layOut() {
    const { width, height } = this.level;
    const viewport = byId("viewport");

    viewport.style.setProperty("--columns", String(width));
    viewport.style.setProperty("--rows", String(height));
    viewport.scrollTo(0, 0);
    byId("board").replaceChildren(
      ...Array.from({ length: height }, (_, row) =>
        element("div", { role: "row" }, ...this.cells.slice(row * width, (row + 1) * width)),
      ),
    );
  }

  /** @param {number} cell */
  moveCursor(cell) {
    if (cell === this.cursor) return;
    this.controls?.leave?.();
    this.cells[this.cursor].tabIndex = -1;
    this.cells[cell].tabIndex = 0;
    this.cursor = cell;
  }

  /**
   * @param {number} cell
   * @param {KeyboardEvent} event
   */
  pressKey(cell, event) {
    const { key } = event;
    /** @param {readonly number[]} direction */
    const ahead = (direction) => cellsFrom(this.level, cell, direction, () => true);

    // AltGr, which types | on many keyboards, may come as Ctrl and Alt together.
    if (event.metaKey || event.ctrlKey !== event.altKey) return;
    if (key in DIRECTIONS) this.cells[ahead(DIRECTIONS[key])[0] ?? cell].focus();
    else if (key === "Home") this.cells[ahead(DIRECTIONS.ArrowLeft).pop() ?? cell].focus();
    else if (key === "End") this.cells[ahead(DIRECTIONS.ArrowRight).pop() ?? cell].focus();
    else if (key === "Enter" || key === " ") this.controls.activate(cell);
    else if (key.toLowerCase() === "h") this.giveHint();
    else if (!this.controls.type(cell, key.toLowerCase())) return;
    event.preventDefault();
  }

  /**
   * Says what a cell shows, to the style sheet and to a screen reader.
   * @param {number} cell
   * @param {string} classes
   * @param {string} text
   * @param {string} description
   */
  drawCell(cell, classes, text, description) {
    const shown = this.cells[cell];
    const className = `cell ${classes}${this.hint?.cell === cell ? " hinted" : ""}`;
    const label = `${description}, ${sayPlace(this.level, cell)}`;

    if (shown.className !== className) shown.className = className;
    if (shown.textContent !== text) shown.textContent = text;
    if (shown.getAttribute("aria-label") !== label) shown.setAttribute("aria-label", label);
  }

  draw() {
    const { level, standing } = this;
    const { first_solution, gave_up } = loadProgress(level);
    const isOver = first_solution !== undefined || gave_up;

    this.controls.draw();
    byId("play").classList.toggle("over", isOver);
    byId("play").classList.toggle("solved", standing.solved);
    byId("standing").textContent = this.notice || standing.text;
    byId("earned").replaceChildren(standing.solved ? starsElement(starsFor(level, standing)) : "");
    byId("undo").setAttribute("aria-disabled", String(this.history.length === 0));
    byId("hint").hidden = standing.solved && !standing.improvable;
    byId("give-up").hidden = isOver;
    byId("next").hidden = !isOver;
    byId("next").classList.toggle("suggested", standing.solved || gave_up);
  }

  /**
   * @param {Position} position
   * @param {string[]} news
   */
  show(position, ...news) {
    this.keepTime();
    recordPosition(this.level, position);
    this.position = position;
    this.standing = this.level.kind.judge(this.level, position);
    this.hint = undefined;
    this.notice = "";
    this.draw();
    announce([...news, this.standing.text].join(". "));
  }

  /** The clock stands while the board is out of sight. */
  keepTime() {
    clock.run(document.hidden || byId("how").hasAttribute("open") ? undefined : this.level);
  }

  /**
   * @param {number} cell
   * @param {string} token
   * @param {string[]} news What came of the move, beyond the standing.
   */
  move(cell, token, ...news) {
    if (this.position[cell] === token) return;
    this.history.push(this.position);
    this.show(
      this.position.map((old, each) => (each === cell ? token : old)),
      ...news,
    );
  }

  undo() {
    const earlier = this.history.pop();

    this.controls.reset?.();
    if (earlier) this.show(earlier);
    else this.draw();
  }

  restart() {
    const { level, position } = this;

    this.controls.reset?.();
    if (position.every((token, cell) => token === level.grid[cell])) return this.draw();
    tally(level, "restarts");
    this.history.push(position);
    this.show(level.grid);
  }

  /** The same hint, asked for again, counts once. */
  giveHint() {
    const isNew = this.hint === undefined;

    if (this.standing.solved && !this.standing.improvable) return;
    this.keepTime();
    this.controls.reset?.();
    this.hint = this.controls.hint();
    if (!this.hint) return;
    if (isNew) tally(this.level, "hints");
    this.tell(this.hint.text);
    this.cells[this.hint.cell].focus();
  }

  /** The level stays open, for a comment or for another try. */
  giveUp() {
    clock.run(undefined);
    changeProgress(this.level, (progress) => (progress.gave_up = true));
    this.tell(say("askWhy"));
    byId("next").focus();
  }

  /** @param {string} notice */
  tell(notice) {
    this.notice = notice;
    this.draw();
    announce(notice);
  }
}
