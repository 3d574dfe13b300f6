let boards: [[[Tile]]] = [
  [
    [.clue(1), .empty, .clue(1), .empty, .empty, .empty, .empty],
    [.empty, .empty, .empty, .empty, .clue(1), .empty, .empty],
    [.empty, .empty, .empty, .empty, .wall, .empty, .empty],
    [.empty, .empty, .wall, .empty, .empty, .empty, .empty],
    [.empty, .empty, .clue(2), .empty, .empty, .empty, .empty],
    [.empty, .empty, .empty, .empty, .clue(0), .empty, .clue(1)]
  ],
  [
    [.wall, .empty, .empty, .empty, .empty, .empty, .wall],
    [.empty, .empty, .empty, .clue(0), .empty, .empty, .empty],
    [.empty, .clue(2), .empty, .empty, .empty, .empty, .empty],
    [.empty, .empty, .empty, .empty, .empty, .clue(1), .empty],
    [.empty, .empty, .empty, .clue(4), .empty, .empty, .empty],
    [.wall, .empty, .empty, .empty, .empty, .empty, .wall]
  ],
  [
    [.empty, .empty, .clue(2), .empty, .empty, .empty, .empty],
    [.empty, .empty, .clue(1), .wall, .empty, .empty, .empty],
    [.empty, .clue(2), .empty, .empty, .empty, .empty, .empty],
    [.empty, .empty, .empty, .empty, .empty, .clue(2), .empty],
    [.empty, .empty, .empty, .wall, .wall, .empty, .empty],
    [.empty, .empty, .empty, .empty, .clue(2), .empty, .empty]
  ]
]
