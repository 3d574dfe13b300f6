% akari
rows(6). cols(7).
black(1,1).
number(1,1,1).
black(1,3).
number(1,3,1).
black(2,5).
number(2,5,1).
black(3,5).
black(4,3).
black(5,3).
number(5,3,2).
black(6,5).
number(6,5,0).
black(6,7).
number(6,7,1).
