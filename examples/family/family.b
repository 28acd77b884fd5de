% Who is whose grandparent, in an invented family of four generations?

:- modeh(1, grandparent(+person, +person)).
:- modeb(*, parent(+person, -person)).
:- modeb(1, female(+person)).

:- determination(grandparent/2, parent/2).
:- determination(grandparent/2, female/1).

parent(ayla, can).
parent(ayla, defne).
parent(baran, can).
parent(baran, defne).
parent(can, irmak).
parent(can, kerem).
parent(defne, gizem).
parent(defne, hakan).
parent(elif, irmak).
parent(elif, kerem).
parent(ferit, gizem).
parent(ferit, hakan).
parent(gizem, melis).
parent(hakan, nehir).
parent(irmak, onur).
parent(levent, melis).

female(ayla).
female(defne).
female(elif).
female(gizem).
female(irmak).
female(melis).
female(nehir).
