% Membership in a list, from examples alone. There is no background and no body
% mode: a learner has to look inside the terms.

:- modeh(1, member(+element, +list)).
