% Membership in a list, as in examples/member, but flattened: head/2 and tail/2
% take a list apart, so no learner has to look inside a term.

:- modeh(1, elem(+element, +list)).
:- modeb(1, head(+list, -element)).
:- modeb(1, tail(+list, -list)).
:- modeb(1, empty(+list)).
:- modeb(1, elem(+element, +list)).

head([Head|_], Head).
tail([_|Tail], Tail).
empty([]).
