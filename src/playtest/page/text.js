// Words and elements. Whatever people wrote reaches the page as text, never as markup.
"use strict";

/**
 * The message called `name`, with its %s, %u or %2$s filled in.
 * @param {string} name
 * @param {...(string | number)} values
 */
function say(name, ...values) {
  let next = 0;

  return page.words[name].replace(/%(?:(\d)\$)?[su]/g, (_, place) =>
    String(values[place ? place - 1 : next++]),
  );
}

/**
 * @param {Level} level
 * @param {number} cell
 */
function sayPlace({ width }, cell) {
  return say("place", Math.floor(cell / width) + 1, (cell % width) + 1);
}

/** @param {Level} level */
function sayTitle({ board, index }) {
  return board.title ?? say("numbered", index + 1);
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);

  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @param {number} earned */
function starsElement(earned) {
  const stars = [1, 2, 3].map((n) => element("span", {}, n <= earned ? "★" : "☆"));

  return element(
    "span",
    { class: "stars", role: "img", "aria-label": say("stars", earned) },
    ...stars,
  );
}

/**
 * Tells a screen reader, also when the text is the same as before.
 * @param {string} text
 */
function announce(text) {
  byId("announcer").replaceChildren(element("p", {}, text));
}
