class L {
  void init() {
    levels.add(new Level("Nr 0", 7, 6, new String[] {
      "1 1    ",
      "    1  ",
      "    #  ",
      "  #    ",
      "  2    ",
      "    0 1"
    }));
    levels.add(new Level("Nr 1", 7, 6, new String[] {
      "#     #",
      "   0   ",
      " 2     ",
      "     1 ",
      "   4   ",
      "#     #"
    }));
    levels.add(new Level("Nr 2", 7, 6, new String[] {
      "  2    ",
      "  1#   ",
      " 2     ",
      "     2 ",
      "   ##  ",
      "    2  "
    }));
  }
}
