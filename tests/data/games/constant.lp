#const n=6.
wall(0,2,x).
wall(1,0,2).
wall(1,4,3).
wall(2,3,x).
wall(3,2,3).
wall(4,1,x).
wall(4,5,0).
wall(5,3,x).
