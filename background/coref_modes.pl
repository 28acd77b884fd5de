:- [coref, pairs, traits].
:- modeh(1, answer(+item, #answer)).
:- set(ordered, true).
:- modeb(1, match(+item, #how)).
