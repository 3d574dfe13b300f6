#include "playtest/page-words.h"

#include <glib/gi18n.h>

const PzPageWord pz_page_words[] = {
  { "summary", N_ ("Solved: %u of %u · Stars: %u of %u") },
  { "recorded",
    N_ ("This page records how you play each level: your time, solutions, mistakes, hints and "
        "restarts. It sends nothing anywhere. You decide whether to pass your results on.") },
  { "numbered", N_ ("Level %u") },
  { "tutorial", N_ ("Tutorial") },
  { "boss", N_ ("Boss") },
  { "begun", N_ ("Begun") },
  { "gaveUp", N_ ("Gave up") },
  { "stars", N_ ("Stars: %u of 3") },
  { "results", N_ ("Your results") },
  { "sendResults", N_ ("When you have played enough, save your results or copy them, and send them "
                       "to the designer.") },
  { "name", N_ ("Your name (optional)") },
  { "save", N_ ("Save Results") },
  { "saved", N_ ("Look for the file among your downloads.") },
  { "copy", N_ ("Copy as Text") },
  { "copied", N_ ("Copied. Paste it into a message.") },
  { "copyByHand", N_ ("Copy this text, and paste it into a message.") },
  { "erase", N_ ("New Tester…") },
  { "confirmErase", N_ ("Erase all progress and results on this page?") },
  { "noStorage", N_ ("This browser does not keep your progress. Save your results before you close "
                     "or reload the page.") },
  { "levels", N_ ("Levels") },
  { "how", N_ ("How to play") },
  { "play", N_ ("Play") },
  { "whole", N_ ("Show the whole board") },
  { "keys", N_ ("Arrows move, H gives a hint, and Ctrl+Z undoes.") },
  { "place", N_ ("row %u, column %u") },
  { "solved", N_ ("Solved") },
  { "undo", N_ ("Undo") },
  { "restart", N_ ("Restart") },
  { "hint", N_ ("Hint") },
  { "giveUp", N_ ("Give Up") },
  { "askWhy", N_ ("What stopped you? Tell the designer, if you like.") },
  { "next", N_ ("Next") },
  { "rating", N_ ("How much did you like it? 5 is best.") },
  { "comment", N_ ("Comment (optional)") },
  { 0 },
};
