:- module(anlam_bottom_up,
          [ reduced_body/6,             % +Space, +Judge, +Positives, +Negatives, +Parts0, -Parts
            saturated_clause/5          % +Space, +Judge, +Positives, +Negatives, -Parts
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../cover/parts').
:- use_module('../task/story').
:- use_module(paths).
:- use_module(score).
:- set_prolog_flag(optimise, true).

/** <module> Generalise a specific clause by dropping what the negatives do not need

Golem reduces an rlgg this way, and CIGOL truncates an example that has absorbed
all the background it can.
*/

%!  reduced_body(+Space, +Judge, +Positives, +Negatives, +Parts0, -Parts) is semidet.
%
%   Go through Parts0 from the least telling to the most, and drop each whose
%   loss lets in no negative. Then, for noise, go on dropping while the score
%   does not fall. Fails if the result is not acceptable.

reduced_body(Space, Judge, Positives, Negatives, Parts0, Parts) :-
    map_list_to_pairs(part_score(Judge, Positives, Negatives), Parts0, Keyed),
    sort(1, @>=, Keyed, Sorted),
    pairs_values(Sorted, Best),
    parts_cover(Space, Best, Covered),
    Spared is Negatives /\ \Covered,
    needed(Best, Spared, _, Needed),
    loosened(Space, Judge, Positives, Negatives, Needed, Parts),
    parts_counts(Space, Positives, Negatives, Parts, P, N),
    narrate(reduced(Clause, P, N), parts_clause(Space, Judge.class, Parts, Clause)),
    acceptable(Judge, P, N, Parts).

part_score(Judge, Positives, Negatives, Part, Gain) :-
    Part = part(Set, _, Cost, _),
    P is popcount(Set /\ Positives),
    Gain is (P - Cost) * -log(Judge.prior) + P * log(P / (P + popcount(Set /\ Negatives))).

% Open0 holds the negatives that the parts before these let in, and Kept is what
% these let in, once the needless are gone.
needed([], _, -1, []).
needed([Part|Parts], Open0, Kept, Needed) :-
    arg(1, Part, Set),
    Open is Open0 /\ Set,
    needed(Parts, Open, Later, Others),
    (   Open0 /\ Later =:= 0
    ->  Needed = Others, Kept = Later
    ;   Needed = [Part|Others], Kept is Later /\ Set
    ).

loosened(Space, Judge, Positives, Negatives, Parts0, Parts) :-
    findall(Score-Length,
            ( append(Front, _, Parts0),
              parts_counts(Space, Positives, Negatives, Front, P, N),
              acceptable(Judge, P, N, Front),
              clause_score(Judge, P, N, Front, Score),
              length(Front, Count),
              Length is -Count
            ),
            Scores),
    (   max_member(_-Shortest, Scores)
    ->  Count is -Shortest,
        length(Parts, Count),
        append(Parts, _, Parts0)
    ;   Parts = Parts0
    ).

%!  saturated_clause(+Space, +Judge, +Positives, +Negatives, -Parts) is semidet.
%
%   Parts are what is left of the bottom clause of one of Positives.

saturated_clause(Space, Judge, Positives, Negatives, Parts) :-
    with_some_seed(Space, Positives, Negatives, Seed,
                   ( seed_parts(Space, Judge, Positives, Negatives, Seed, All),
                     reduced_body(Space, Judge, Positives, Negatives, All, Parts)
                   )).
