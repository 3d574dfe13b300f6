import Foundation
struct Level { let grid: [[Int?]] }
let levels: [Level] = [
  Level(grid: [
    [1, nil, 1, nil, nil, nil, nil],
    [nil, nil, nil, nil, 1, nil, nil],
    [nil, nil, nil, nil, -1, nil, nil],
    [nil, nil, -1, nil, nil, nil, nil],
    [nil, nil, 2, nil, nil, nil, nil],
    [nil, nil, nil, nil, 0, nil, 1]
  ]),
  Level(grid: [
    [-1, nil, nil, nil, nil, nil, -1],
    [nil, nil, nil, 0, nil, nil, nil],
    [nil, 2, nil, nil, nil, nil, nil],
    [nil, nil, nil, nil, nil, 1, nil],
    [nil, nil, nil, 4, nil, nil, nil],
    [-1, nil, nil, nil, nil, nil, -1]
  ]),
  Level(grid: [
    [nil, nil, 2, nil, nil, nil, nil],
    [nil, nil, 1, -1, nil, nil, nil],
    [nil, 2, nil, nil, nil, nil, nil],
    [nil, nil, nil, nil, nil, 2, nil],
    [nil, nil, nil, -1, -1, nil, nil],
    [nil, nil, nil, nil, 2, nil, nil]
  ])
]
