% Grandmothers, in an invented family. The modes lead from a child to its one
% mother and one father, so every literal is determinate, as Golem needs.

:- modeh(1, grandmother(+person, +person)).
:- modeb(1, mother(-person, +person)).
:- modeb(1, father(-person, +person)).

mother(ayla, can).
mother(ayla, defne).
mother(oya, elif).
mother(sema, ferit).
mother(defne, gizem).
mother(defne, hakan).
mother(elif, irmak).
mother(elif, kerem).
mother(gizem, melis).

father(baran, can).
father(baran, defne).
father(rauf, elif).
father(tuna, ferit).
father(ferit, gizem).
father(ferit, hakan).
father(can, irmak).
father(can, kerem).
father(levent, melis).
