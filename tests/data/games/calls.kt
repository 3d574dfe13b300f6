package a.b

object Levels {
  val all = listOf(
    Level(id = 1, name = "Stage 1", rows = listOf(
      "1-1----",
      "----1--",
      "----X--",
      "--X----",
      "--2----",
      "----0-1"
    )),
    Level(id = 2, name = "Stage 2", rows = listOf(
      "X-----X",
      "---0---",
      "-2-----",
      "-----1-",
      "---4---",
      "X-----X"
    )),
    Level(id = 3, name = "Stage 3", rows = listOf(
      "--2----",
      "--1X---",
      "-2-----",
      "-----2-",
      "---XX--",
      "----2--"
    )),
  )
  fun get(i: Int): Level = all[i % all.size]
}
