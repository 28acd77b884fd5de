% A place is at(Distance, Height). The robot goes up a riser, and forward along a tread.
up(at(X, X), at(X, Y)) :- Y is X + 1.
forward(at(X, Y), at(Y, Y)) :- Y =:= X + 1.
