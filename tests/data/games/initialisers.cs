var levels = new List<Level> {
  new Level { Title = "L 0", Width = 7, Height = 6, Data = "1_1________1______#____#______2________0_1" },
  new Level { Title = "L 1", Width = 7, Height = 6, Data = "#_____#___0____2__________1____4___#_____#" },
  new Level { Title = "L 2", Width = 7, Height = 6, Data = "__2______1#____2__________2____##______2__" },
};
