% Grandparents, where the background has mothers and fathers but no word for
% a parent. The shortest theory has to invent one.

:- modeh(1, grandparent(+person, +person)).
:- modeb(*, mother(+person, -person)).
:- modeb(*, father(+person, -person)).

mother(ayla, can).
mother(ayla, defne).
mother(defne, gizem).
mother(defne, hakan).
mother(elif, irmak).
mother(elif, kerem).
mother(gizem, melis).
mother(irmak, onur).

father(baran, can).
father(baran, defne).
father(ferit, gizem).
father(ferit, hakan).
father(can, irmak).
father(can, kerem).
father(levent, melis).
father(hakan, nehir).
