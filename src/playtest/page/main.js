// The two screens: the list of levels with the results, and one level with its feedback.
"use strict";

const levels = loadLevels();
const nameField = /** @type {HTMLInputElement} */ (byId("name"));
const commentField = /** @type {HTMLTextAreaElement} */ (byId("comment"));
const resultsField = /** @type {HTMLTextAreaElement} */ (byId("results-text"));
const howDialog = /** @type {HTMLDialogElement} */ (byId("how"));
const ratings = [...byId("rating").querySelectorAll("input")];

/** @type {Game | undefined} */
let game;

/** @param {Level} level */
function isSolved(level) {
  return loadProgress(level).first_solution !== undefined;
}

/** @param {Level} level */
function thumbnail({ kind, grid, width, height }) {
  const pitch = Math.ceil(96 / Math.max(width, height));
  const side = pitch > 4 ? pitch * 0.88 : pitch;
  const canvas = document.createElement("canvas");
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

  canvas.width = width * pitch;
  canvas.height = height * pitch;
  context.fillStyle = "#ff9800";
  grid.forEach((token, cell) => {
    context.globalAlpha = kind.opacity(token);
    context.fillRect((cell % width) * pitch, Math.floor(cell / width) * pitch, side, side);
  });
  return canvas;
}

/** @param {Level} level */
function levelItem(level) {
  const { stars, gave_up, position } = loadProgress(level);
  const { role } = level.board;
  const state = gave_up ? say("gaveUp") : position ? say("begun") : "";
  const button = element(
    "button",
    { class: isSolved(level) ? `${role} done` : role },
    element("span", { class: "number" }, String(level.index + 1)),
    element("span", { class: "role" }, role === "level" ? "" : say(role)),
    thumbnail(level),
    element("span", { class: "title", dir: "auto" }, sayTitle(level)),
    stars === undefined ? element("span", { class: "state" }, state) : starsElement(stars),
  );

  button.onclick = () => go(level);
  return element("li", {}, button);
}

function showList() {
  const solved = levels.filter(isSolved).length;
  const stars = levels.reduce((sum, level) => sum + (loadProgress(level).stars ?? 0), 0);
  const tester = loadTester();

  store("tester", tester);
  nameField.value = tester.name;
  byId("levels").replaceChildren(...levels.map(levelItem));
  byId("summary").textContent = say("summary", solved, levels.length, stars, levels.length * 3);
  byId("progress").style.setProperty("--share", String(solved / levels.length));
  byId("results-news").textContent = "";
  resultsField.hidden = true;
}

/**
 * @param {string} id
 * @param {string[]} lines
 */
function showLines(id, lines) {
  byId(id).replaceChildren(...lines.map((line) => element("li", {}, line)));
}

/** @param {Level} level */
function showLevel(level) {
  const { board, kind } = level;
  const { rating, comment } = loadProgress(level);

  byId("play").className = board.kind;
  byId("level-number").textContent = `${level.index + 1} / ${levels.length}`;
  byId("level-title").textContent = sayTitle(level);
  byId("author").textContent = board.author ?? "";
  byId("intro").textContent = board.intro ?? "";
  byId("banner").textContent = level.banner ?? "";
  showLines("board-rules", [...level.rules, ...(kind.boardRules?.(level) ?? [])]);
  showLines("kind-rules", kind.rules(level));
  byId("keys").textContent = `${say(kind.keys)} ${say("keys")}`;
  for (const input of ratings) input.checked = Number(input.value) === rating;
  commentField.value = comment ?? "";
  game = new Game(level);
  showWhole(false);
  byId("level-title").focus();
  explainNewRules(kind.rules(level));
  game.keepTime();
}

/**
 * Where the rules have no room beside the board, they come up once, before they are needed.
 * @param {string[]} rules
 */
function explainNewRules(rules) {
  /** @type {string[]} */
  const seen = load("rules") ?? [];
  const unseen = rules.filter((rule) => !seen.includes(rule));

  if (unseen.length === 0) return;
  store("rules", [...seen, ...unseen]);
  if (howDialog.offsetWidth === 0) howDialog.showModal();
}

/**
 * A board that is too large scrolls, unless it is shrunk. Only such a board has the button.
 * @param {boolean} isShrunk
 */
function showWhole(isShrunk) {
  const viewport = byId("viewport");

  viewport.classList.toggle("whole", isShrunk);
  byId("whole").setAttribute("aria-pressed", String(isShrunk));
  byId("whole").hidden =
    !isShrunk &&
    viewport.scrollWidth <= viewport.clientWidth &&
    viewport.scrollHeight <= viewport.clientHeight;
}

/** @param {Level | undefined} level The list is shown if there is none. */
function show(level) {
  const left = game?.level;

  clock.run(undefined);
  game = undefined;
  howDialog.close();
  byId("home").hidden = level !== undefined;
  byId("play").hidden = level === undefined;
  scrollTo(0, 0);
  if (level) return showLevel(level);
  showList();
  if (left) byId("levels").querySelectorAll("button")[left.index].focus();
}

/** @param {Level | undefined} level */
function go(level) {
  try {
    history.pushState(null, "", `#${level ? level.index + 1 : ""}`);
  } catch {
    // A mail program's preview may have no history. Only its Back button is lost.
  }
  show(level);
}

function followAddress() {
  show(levels[Number(location.hash.slice(1)) - 1]);
}

/**
 * After the last level, what is left to do is to send the results.
 * @param {Game} played
 */
function goOn({ level }) {
  go(levels[level.index + 1]);
  if (game) return;
  byId("results").scrollIntoView();
  byId("results").focus();
}

function saveResults() {
  const file = new Blob([writeResults(levels)], { type: "application/json" });
  const { id, name } = loadTester();
  const download = `${pack.title ?? "playtest"} ${name || id}.results.json`;
  const href = URL.createObjectURL(file);

  element("a", { href, download }).click();
  byId("results-news").textContent = say("saved");
}

// The text is shown too, since a page that is not served securely may not use the clipboard.
async function copyResults() {
  resultsField.value = writeResults(levels);
  resultsField.hidden = false;
  resultsField.select();
  try {
    await navigator.clipboard.writeText(resultsField.value);
    byId("results-news").textContent = say("copied");
  } catch {
    byId("results-news").textContent = say("copyByHand");
  }
}

function startAfresh() {
  if (!confirm(say("confirmErase"))) return;
  eraseProgress();
  showList();
}

function connectList() {
  byId("save").onclick = saveResults;
  byId("copy").onclick = copyResults;
  byId("erase").onclick = startAfresh;
  nameField.oninput = () => store("tester", { ...loadTester(), name: nameField.value });
}

function connectHeader() {
  const isShrunk = () => byId("viewport").classList.contains("whole");

  byId("back").onclick = () => go(undefined);
  byId("whole").onclick = () => showWhole(!isShrunk());
  addEventListener("resize", () => showWhole(isShrunk()));
  byId("help").onclick = () => {
    howDialog.showModal();
    game?.keepTime();
  };
  howDialog.onclick = () => howDialog.close();
  howDialog.onclose = () => game?.keepTime();
}

function connectLevel() {
  byId("undo").onclick = () => game?.undo();
  byId("restart").onclick = () => game?.restart();
  byId("hint").onclick = () => game?.giveHint();
  byId("give-up").onclick = () => game?.giveUp();
  byId("next").onclick = () => game && goOn(game);
  byId("feedback").oninput = () => {
    if (!game) return;
    changeProgress(game.level, (progress) => {
      progress.rating = ratings.findIndex((input) => input.checked) + 1 || undefined;
      progress.comment = commentField.value || undefined;
    });
  };
  // Writing a comment is not playing.
  commentField.onfocus = () => clock.run(undefined);
  commentField.onblur = () => game?.keepTime();
  document.onvisibilitychange = () => game?.keepTime();
  document.onkeydown = (event) => {
    if (
      event.key.toLowerCase() === "z" &&
      !event.shiftKey &&
      (event.ctrlKey || event.metaKey) &&
      event.target !== commentField
    )
      game?.undo();
  };
}

for (const labelled of document.querySelectorAll("[data-say]"))
  labelled.textContent = say(labelled.getAttribute("data-say") ?? "");
for (const icon of document.querySelectorAll("[data-label]"))
  icon.setAttribute("title", say(icon.getAttribute("data-label") ?? ""));
byId("pack-title").textContent = document.title;
connectList();
connectHeader();
connectLevel();
store("tester", loadTester());
addEventListener("popstate", followAddress);
addEventListener("pagehide", () => clock.run(undefined));
followAddress();
