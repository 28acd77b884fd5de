% Do two posts and a top make an arch? Each negative is a near miss: it lacks
% just one thing that the arches have. In scene N, the blocks are lN, rN and tN.

:- modeh(1, arch(+block, +block, +block)).
:- modeb(1, supports(+block, +block)).
:- modeb(1, apart(+block, +block)).
:- modeb(1, shape(+block, #shape)).

% Scenes 1 to 4 are arches, with three kinds of top.
supports(l1, t1).  supports(r1, t1).
supports(l2, t2).  supports(r2, t2).
supports(l3, t3).  supports(r3, t3).
supports(l4, t4).  supports(r4, t4).
% In 5 and 6 the posts touch.
supports(l5, t5).  supports(r5, t5).
supports(l6, t6).  supports(r6, t6).
% In 7 and 8 the top rests on the left post only, and in 9 and 10 on the right.
supports(l7, t7).
supports(l8, t8).
supports(r9, t9).
supports(r10, t10).

apart(l1, r1).
apart(l2, r2).
apart(l3, r3).
apart(l4, r4).
apart(l7, r7).
apart(l8, r8).
apart(l9, r9).
apart(l10, r10).

shape(l1, brick).  shape(r1, brick).  shape(t1, brick).
shape(l2, brick).  shape(r2, brick).  shape(t2, wedge).
shape(l3, column).  shape(r3, column).  shape(t3, brick).
shape(l4, column).  shape(r4, column).  shape(t4, dome).
shape(l5, brick).  shape(r5, brick).  shape(t5, brick).
shape(l6, column).  shape(r6, column).  shape(t6, wedge).
shape(l7, brick).  shape(r7, brick).  shape(t7, dome).
shape(l8, column).  shape(r8, column).  shape(t8, brick).
shape(l9, brick).  shape(r9, brick).  shape(t9, wedge).
shape(l10, column).  shape(r10, column).  shape(t10, brick).
