// The real pzpr library, for tests. Standard input is a JSON array of boards, each a link, the text
// of a pzprv3 file, or rows to draw. For each, the output has the rows that pzpr holds, and the link
// and the file that it writes. A drawn board gets a player's marks too, which a reader must ignore.
"use strict";

const fs = require("fs");
const pzpr = require("pzpr");

const WHITE = -1;
const WALL = -2;

function draw(rows) {
  const puzzle = new pzpr.Puzzle().open(`lightup/${rows[0].length}/${rows.length}`);
  [...rows.join("")].forEach((character, index) => {
    const cell = puzzle.board.cell[index];
    if (character === ".") {
      cell.qans = Number(index % 7 === 0);
      cell.qsub = Number(index % 7 === 3);
    } else {
      cell.qnum = character === "#" ? WALL : Number(character);
      cell.qcmp = index % 2;
    }
  });
  puzzle.metadata.author = "A designer";
  return puzzle;
}

function rowsOf(board) {
  const spell = ({ qnum }) => ({ [WHITE]: ".", [WALL]: "#" })[qnum] ?? qnum;
  const cells = Array.from(board.cell, spell).join("");
  return cells.match(new RegExp(`.{${board.cols}}`, "g"));
}

const results = JSON.parse(fs.readFileSync(0, "utf8")).map((source) => {
  const puzzle = Array.isArray(source) ? draw(source) : new pzpr.Puzzle().open(source);
  return { rows: rowsOf(puzzle.board), link: puzzle.getURL(), file: puzzle.getFileData() };
});
console.log(JSON.stringify(results));
