% The last element of a list. A list has one head and one tail, so every literal
% is determinate. The tail of each example's list is in an example too, which
% lets a learner check a recursive call.

:- modeh(1, last_of(+element, +list)).
:- modeb(1, head(+list, -element)).
:- modeb(1, tail(+list, -list)).
:- modeb(1, empty(+list)).
:- modeb(1, last_of(+element, +list)).

head([Head|_], Head).
tail([_|Tail], Tail).
empty([]).
