last_of(a, [a]).
last_of(b, [b]).
last_of(c, [c]).
last_of(d, [d]).
last_of(a, [b, a]).
last_of(b, [c, b]).
last_of(c, [a, c]).
last_of(d, [b, d]).
last_of(a, [c, b, a]).
last_of(b, [a, c, b]).
last_of(c, [d, a, c]).
last_of(d, [a, b, d]).
last_of(a, [d, c, b, a]).
last_of(d, [c, a, b, d]).
