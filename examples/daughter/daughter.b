% Who is whose daughter? The first task of most courses.

:- modeh(1, daughter(+person, +person)).
:- modeb(*, parent(-person, +person)).
:- modeb(1, female(+person)).

parent(ayla, can).
parent(ayla, defne).
parent(baran, elif).
parent(can, ferit).
parent(can, gizem).
parent(defne, irmak).

female(ayla).
female(defne).
female(elif).
female(gizem).
female(irmak).
