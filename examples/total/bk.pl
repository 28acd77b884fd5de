head([Head|_], Head).
tail([_|Tail], Tail).
empty([]).
zero(0).
add(X, Y, Sum) :- Sum is X + Y.
