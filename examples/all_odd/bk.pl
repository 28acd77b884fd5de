head([Head|_], Head).
tail([_|Tail], Tail).
empty([]).
odd(Number) :- Number mod 2 =:= 1.
even(Number) :- Number mod 2 =:= 0.
