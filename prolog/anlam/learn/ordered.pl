:- module(anlam_ordered,
          [ ordered_list/5              % +Space, +Classes, +Components, +Clauses, -Drafts
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../cover/cache').
:- use_module('../cover/parts').
:- use_module('../cover/pool').
:- use_module(constraints).
:- use_module(prune).
:- use_module(score).
:- use_module(trust).
:- set_prolog_flag(optimise, true).

/** <module> An ordered list of rules for several classes

The clauses that covering found compete with every single component in FOIL's
pool. Each is judged by an m-estimate of its precision, the strongest evidence
comes first, and the commonest class comes last.
*/

%!  ordered_list(+Space, +Classes, +Components, +Clauses, -Drafts) is det.
%
%   Clauses are the drafts that covering found for Classes. Components are the
%   pool, if the algorithm has one.

ordered_list(Space, Classes, Components, Clauses, Drafts) :-
    Classes = [Commonest|_],
    Commonest = class(_, Right, _),
    class_judge(Space, Commonest, Right, Judge),
    cached_components(Space, Cached),
    append(Components, Cached, Proved),
    shape_weights(Classes, Proved, Shapes),
    convlist(weighed_clause(Judge, Shapes), Clauses, Found),
    (   Components == []
    ->  Singles = []
    ;   maplist(shape_tests(Judge), Shapes, Singles)
    ),
    append([Found|Singles], Weighed),
    sort(1, @>=, Weighed, Sorted),
    pairs_values(Sorted, Ordered),
    reachable(Ordered, 0, Reachable),
    pruned_list(0, Right, Reachable, Pruned),
    append(Pruned, [draft(Commonest, [], Space.all)], Drafts).

% A longer body is trusted no more than the search trusted it.
weighed_clause(Judge, Shapes, Draft, Weighed) :-
    Draft = draft(_, [First|Others], _),
    (   Others == [],
        First = part(_, _, _, has(Component)),
        component_shape(Component, Shape),
        memberchk(shape(Shape, Own, _), Shapes)
    ->  M = Own
    ;   M = Judge.m
    ),
    weighed(M, Draft, Weighed).

shape_tests(Judge, shape(_, M, Members), Weighed) :-
    convlist(single_test(Judge, M), Members, Weighed).

single_test(Judge, M, Counts-Component, Weighed) :-
    Component = component(Set, _, _, _),
    member(P-Class, Counts),
    2 * P >= popcount(Set),
    component_part(Component, Part),
    weighed(M, draft(Class, [Part], Set), Weighed),
    Class = class(Constants, _, Negatives),
    N is popcount(Set /\ Negatives),
    censor_class(Judge.censor, Constants, Censor),
    acceptable(Judge.put(censor, Censor), P, N, [Part]).

% A rule must be right more often than not. Its strength is the log odds of
% that, less half those of its class: a rule that holds up against a rare class's
% low prior has shown more than one that goes along with a common class.
weighed(M, Draft, (Strength-Shortness)-Draft) :-
    Draft = draft(class(_, Positives, Negatives), Parts, Set),
    P is popcount(Set /\ Positives),
    N is popcount(Set /\ Negatives),
    Prior is popcount(Positives) / (popcount(Positives \/ Negatives) + 0.01),
    For is P + M * Prior,
    Against is N + M * (1 - Prior) + 1.0e-9,
    For > Against,
    Strength is log(For / Against) - 0.5 * log(Prior / (1 - Prior)),
    parts_length(Parts, Length),
    Shortness is -Length.

reachable([], _, []).
reachable([Draft|Drafts], Taken0, Reachable) :-
    Draft = draft(_, _, Set),
    Taken is Taken0 \/ Set,
    (   Taken =:= Taken0
    ->  Reachable = Rest
    ;   Reachable = [Draft|Rest]
    ),
    reachable(Drafts, Taken, Rest).
