% Which nodes of a directed graph can be reached from which? The answer needs
% recursion, which the second body mode allows.

:- modeh(1, can_reach(+node, +node)).
:- modeb(*, linked_to(+node, -node)).
:- modeb(*, can_reach(+node, +node)).

:- determination(can_reach/2, linked_to/2).
:- determination(can_reach/2, can_reach/2).

linked_to(a, b).
linked_to(a, d).
linked_to(b, c).
linked_to(c, k).
linked_to(d, c).
linked_to(d, e).
linked_to(e, f).
linked_to(e, g).
linked_to(g, i).
linked_to(h, g).
linked_to(i, j).
