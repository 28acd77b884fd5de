:- module(anlam_covering,
          [ cover_class/4               % +Space, +Pool, +Class, -Drafts
          ]).
:- use_module(library(lists)).
:- use_module('../cover/parts').
:- use_module('../task/watch').
:- use_module(foil).
:- use_module(progol).
:- use_module(prune).
:- use_module(score).
:- set_prolog_flag(optimise, true).

/** <module> The covering loop

A clause that has been found, but not yet written out as Prolog, is a draft:

    draft(Class, Parts, Set)
*/

%!  cover_class(+Space, +Pool, +Class, -Drafts) is det.
%
%   Learn one clause, set aside the positives that it covers, and go on until
%   no clause is worth keeping.

cover_class(Space, Pool, Class, Drafts) :-
    Class = class(_, Positives, _),
    cover(Space, Pool, Class, Positives, Drafts).

cover(Space, Pool, Class, Positives0, [Draft|Drafts]) :-
    Positives0 =\= 0,
    unless_stopped(Space.settings.watch, one_clause(Space, Pool, Class, Positives0, Draft), fail),
    !,
    Draft = draft(_, _, Covered),
    Positives is Positives0 /\ \Covered,
    announce(Space, Draft, Positives0, Positives),
    cover(Space, Pool, Class, Positives, Drafts).
cover(_, _, _, _, []).

one_clause(Space, Pool, Class, Positives, draft(Class, Parts, Covered)) :-
    Class = class(_, _, Negatives),
    class_judge(Space, Class, Positives, Judge0),
    length(Pool, Choices),
    with_choices(Judge0, Choices, Judge),
    best_body(Judge.algorithm, Space, Pool, Judge, Positives, Negatives, Found),
    pruned_body(Space, Judge, Positives, Negatives, Found, Parts),
    parts_cover(Space, Parts, Covered).

best_body(foil, Space, Pool, Judge, Positives, Negatives, Parts) :-
    foil_clause(Space, Pool, Judge, Positives, Negatives, Parts).
best_body(progol, Space, _, Judge, Positives, Negatives, Parts) :-
    progol_clause(Space, Judge, Positives, Negatives, Parts).

announce(Space, draft(class(Constants, All, Negatives), Parts, Covered), Before, After) :-
    parts_clause(Space, Constants, Parts, Clause),
    P is popcount(Before /\ Covered),
    N is popcount(Negatives /\ Covered),
    Left is popcount(After),
    Total is popcount(All),
    print_message(silent, anlam(clause_found(Clause, P, N, Left, Total))).

:- multifile prolog:message//1.

prolog:message(anlam(clause_found(_, P, N, Left, _))) -->
    ['found a clause for ~D positives and ~D negatives; ~D positives are left'-[P, N, Left]].
