member(a, [a]).
member(b, [b, c]).
member(c, [c, a, b]).
member(d, [d, b]).
member(b, [a, b]).
member(c, [d, c, a]).
member(a, [c, a]).
member(c, [a, b, c]).
member(d, [b, c, d, a]).
member(a, [d, c, b, a]).
