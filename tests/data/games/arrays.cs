using System;
namespace G
{
  public static class Data
  {
#region levels
    public static readonly int[,] Map0 = new int[6, 7]
    {
      { 1, 9, 1, 9, 9, 9, 9 },
      { 9, 9, 9, 9, 1, 9, 9 },
      { 9, 9, 9, 9, -1, 9, 9 },
      { 9, 9, -1, 9, 9, 9, 9 },
      { 9, 9, 2, 9, 9, 9, 9 },
      { 9, 9, 9, 9, 0, 9, 1 }
    };
    public static readonly int[,] Map1 = new int[6, 7]
    {
      { -1, 9, 9, 9, 9, 9, -1 },
      { 9, 9, 9, 0, 9, 9, 9 },
      { 9, 2, 9, 9, 9, 9, 9 },
      { 9, 9, 9, 9, 9, 1, 9 },
      { 9, 9, 9, 4, 9, 9, 9 },
      { -1, 9, 9, 9, 9, 9, -1 }
    };
    public static readonly int[,] Map2 = new int[6, 7]
    {
      { 9, 9, 2, 9, 9, 9, 9 },
      { 9, 9, 1, -1, 9, 9, 9 },
      { 9, 2, 9, 9, 9, 9, 9 },
      { 9, 9, 9, 9, 9, 2, 9 },
      { 9, 9, 9, -1, -1, 9, 9 },
      { 9, 9, 9, 9, 2, 9, 9 }
    };
#endregion
  }
}
