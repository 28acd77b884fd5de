elem(a, [a]).
elem(b, [b]).
elem(c, [c]).
elem(d, [d]).
elem(b, [b, a]).
elem(a, [b, a]).
elem(c, [c, b]).
elem(b, [c, b]).
elem(a, [a, c]).
elem(c, [a, c]).
elem(b, [b, d]).
elem(d, [b, d]).
elem(c, [c, b, a]).
elem(b, [c, b, a]).
elem(a, [c, b, a]).
elem(a, [a, c, b]).
elem(c, [a, c, b]).
elem(b, [a, c, b]).
elem(d, [d, a, c]).
elem(a, [d, a, c]).
elem(c, [d, a, c]).
elem(a, [a, b, d]).
elem(b, [a, b, d]).
elem(d, [a, b, d]).
elem(d, [d, c, b, a]).
elem(c, [d, c, b, a]).
elem(b, [d, c, b, a]).
elem(a, [d, c, b, a]).
elem(c, [c, a, b, d]).
elem(a, [c, a, b, d]).
elem(b, [c, a, b, d]).
elem(d, [c, a, b, d]).
