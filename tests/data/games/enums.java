class L {
  static final Tile[][][] ALL = {
  {
    {Tile.ONE, Tile.EMPTY, Tile.ONE, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY},
    {Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.ONE, Tile.EMPTY, Tile.EMPTY},
    {Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.BLACK, Tile.EMPTY, Tile.EMPTY},
    {Tile.EMPTY, Tile.EMPTY, Tile.BLACK, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY},
    {Tile.EMPTY, Tile.EMPTY, Tile.TWO, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY},
    {Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.ZERO, Tile.EMPTY, Tile.ONE}
  },
  {
    {Tile.BLACK, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.BLACK},
    {Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.ZERO, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY},
    {Tile.EMPTY, Tile.TWO, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY},
    {Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.ONE, Tile.EMPTY},
    {Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.FOUR, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY},
    {Tile.BLACK, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.BLACK}
  },
  {
    {Tile.EMPTY, Tile.EMPTY, Tile.TWO, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY},
    {Tile.EMPTY, Tile.EMPTY, Tile.ONE, Tile.BLACK, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY},
    {Tile.EMPTY, Tile.TWO, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY},
    {Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.TWO, Tile.EMPTY},
    {Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.BLACK, Tile.BLACK, Tile.EMPTY, Tile.EMPTY},
    {Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.EMPTY, Tile.TWO, Tile.EMPTY, Tile.EMPTY}
  }
  };
}
