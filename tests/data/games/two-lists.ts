import { Cell } from "./c";
const E = -1, W = 5;
export const easy: number[][][] = [
  [
    [1, E, 1, E, E, E, E],
    [E, E, E, E, 1, E, E],
    [E, E, E, E, W, E, E],
    [E, E, W, E, E, E, E],
    [E, E, 2, E, E, E, E],
    [E, E, E, E, 0, E, 1]
  ],
  [
    [W, E, E, E, E, E, W],
    [E, E, E, 0, E, E, E],
    [E, 2, E, E, E, E, E],
    [E, E, E, E, E, 1, E],
    [E, E, E, 4, E, E, E],
    [W, E, E, E, E, E, W]
  ]
];
export const hard: number[][][] = [
  [
    [E, E, 2, E, E, E, E],
    [E, E, 1, W, E, E, E],
    [E, 2, E, E, E, E, E],
    [E, E, E, E, E, 2, E],
    [E, E, E, W, W, E, E],
    [E, E, E, E, 2, E, E]
  ]
];
const DIRS = [[0, 1], [1, 0], [0, -1], [-1, 0]];
