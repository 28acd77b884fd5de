pos(flight(at(0, 0), at(3, 3))).
pos(flight(at(2, 2), at(5, 5))).
pos(flight(at(3, 3), at(6, 6))).
pos(flight(at(6, 6), at(9, 9))).

neg(flight(at(0, 0), at(1, 1))).
neg(flight(at(2, 2), at(4, 4))).
neg(flight(at(3, 3), at(5, 6))).
neg(flight(at(6, 6), at(10, 10))).
