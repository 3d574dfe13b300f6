// What the tester did in each level. It stays in this browser until they save or copy it.
"use strict";

/**
 * @typedef {object} Progress
 * @property {number} revision Grows with each change, so that later results replace earlier ones.
 * @property {number} seconds
 * @property {number} wrong_tiles
 * @property {number} hints
 * @property {number} restarts
 * @property {boolean} gave_up
 * @property {boolean} [mastered] Solved as well as it can be. From then on nothing is counted.
 * @property {number} [stars]
 * @property {number} [first_count]
 * @property {string[]} [first_solution]
 * @property {number} [best_count]
 * @property {string[]} [best_solution]
 * @property {number} [rating]
 * @property {string} [comment]
 * @property {Position} [position] There from the first move.
 */

// Pages that are opened as files may all share one storage.
const STORAGE_PREFIX = `puzzlewright ${JSON.stringify(pack.title ?? "")} `;

// A longer pause between two moves is a break, and counts as this long.
const LONGEST_PAUSE_SECONDS = 120;

/**
 * What storage refused to keep.
 * @type {Map<string, unknown>}
 */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {any}
 */
function load(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(STORAGE_PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function store(key, value) {
  try {
    localStorage.setItem(STORAGE_PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
    byId("no-storage").hidden = false;
  }
}

function eraseProgress() {
  unsaved.clear();
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(STORAGE_PREFIX)) localStorage.removeItem(key);
  } catch {
    // Then nothing was stored.
  }
}

/**
 * The id is random, and only tells the results of two testers apart.
 * @returns {{id: string, name: string}}
 */
function loadTester() {
  const random = crypto.getRandomValues(new Uint32Array(2));

  return { id: Array.from(random, (n) => n.toString(16)).join(""), name: "", ...load("tester") };
}

/**
 * @param {Level} level
 * @returns {Progress}
 */
function loadProgress(level) {
  const counters = { revision: 0, seconds: 0, wrong_tiles: 0, hints: 0, restarts: 0 };

  return { ...counters, gave_up: false, ...load(level.content) };
}

/**
 * It reads before it writes, because another tab may have the same level open.
 * @param {Level} level
 * @param {(progress: Progress) => void} change
 */
function changeProgress(level, change) {
  const progress = loadProgress(level);

  change(progress);
  progress.revision++;
  store(level.content, progress);
}

/**
 * @param {Level} level
 * @param {"seconds" | "wrong_tiles" | "hints" | "restarts"} counter
 */
function tally(level, counter, amount = 1) {
  if (!loadProgress(level).mastered)
    changeProgress(level, (progress) => (progress[counter] += amount));
}

/**
 * Where the kind's count does not decide, hints cost one star and wrong tiles another.
 * @param {Level} level
 * @param {Standing} standing
 */
function starsFor(level, { count }) {
  const { hints, wrong_tiles } = loadProgress(level);

  return level.kind.stars?.(level, count ?? 0) ?? 3 - Math.sign(hints) - Math.sign(wrong_tiles);
}

/**
 * @param {Level} level
 * @param {Position} position
 */
function recordPosition(level, position) {
  const standing = level.kind.judge(level, position);

  changeProgress(level, (progress) => {
    progress.position = position;
    if (!standing.solved) return;

    if (!progress.first_solution) {
      progress.first_solution = joinRows(level, position);
      progress.first_count = standing.count;
    }
    if (!progress.best_solution || (standing.count ?? 0) < (progress.best_count ?? 0)) {
      progress.best_solution = joinRows(level, position);
      progress.best_count = standing.count;
    }
    progress.stars = Math.max(progress.stars ?? 0, starsFor(level, standing));
    progress.mastered ||= !standing.improvable;
    progress.gave_up = false;
  });
}

const clock = {
  /** @type {Level | undefined} */
  level: undefined,
  since: 0,

  /**
   * Counts the time so far, and goes on for `level`, or stops.
   * @param {Level | undefined} level
   */
  run(level) {
    const now = performance.now();

    if (this.level)
      tally(this.level, "seconds", Math.min((now - this.since) / 1000, LONGEST_PAUSE_SECONDS));
    this.level = level;
    this.since = now;
  },
};

/**
 * The level's entry in the results, or nothing if the tester has only looked at it.
 * @param {Level} level
 */
function levelResults(level) {
  const { position, seconds, ...progress } = loadProgress(level);

  if (!position && !progress.gave_up && !progress.hints && !progress.rating && !progress.comment)
    return [];
  return {
    id: level.board.id,
    content: level.content,
    ...progress,
    mastered: undefined,
    stars: undefined,
    seconds: Math.round(seconds * 10) / 10,
    final_board: joinRows(level, position ?? level.grid),
  };
}

/**
 * A field's limit may have cut an emoji in two, and half of one is no text.
 * @param {unknown} data
 */
function toJson(data) {
  return JSON.stringify(data, (_, value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
  );
}

/**
 * The results file, with a level on each line.
 * @param {Level[]} levels
 */
function writeResults(levels) {
  const { id, name } = loadTester();
  const head = { format: "puzzlewright-results", version: 1, title: pack.title, tester: id, name };
  const lines = levels.flatMap(levelResults).map((entry) => toJson(entry));

  return `${toJson(head).slice(0, -1)},"levels":[\n${lines.join(",\n")}\n]}\n`;
}
