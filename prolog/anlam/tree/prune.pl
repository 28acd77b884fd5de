:- module(anlam_tree_prune,
          [ pruned_tree/3,              % +Confidence, +Tree0, -Tree
            pessimistic_errors/4        % +Confidence, +Size, +Errors, -Estimate
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../task/story').
:- set_prolog_flag(optimise, true).

/** <module> C4.5's pessimistic pruning

A leaf was made to fit its examples, so their error rate flatters it. It is
charged the upper limit of a confidence interval instead, which is the higher
the fewer examples it has.
*/

%!  pruned_tree(+Confidence, +Tree0, -Tree) is det.
%
%   From the leaves up, a subtree gives way to a leaf that is expected to make no
%   more errors.

pruned_tree(Confidence, Tree0, Tree) :-
    pruned(Confidence, Tree0, Tree, _).

pruned(Confidence, Tree0, Tree, Estimate) :-
    arg(1, Tree0, Tally),
    leaf_errors(Confidence, Tally, Size, AsLeaf),
    (   Tree0 = node(_, Branches0, Otherwise0),
        pairs_keys_values(Branches0, Tests, Subtrees0),
        maplist(pruned(Confidence), [Otherwise0|Subtrees0], [Otherwise|Subtrees], Estimates),
        sum_list(Estimates, AsTree),
        (   AsTree + 0.1 < AsLeaf       % C4.5's margin
        ->  true
        ;   narrate(pruned(Size, AsTree, AsLeaf)),
            fail
        )
    ->  pairs_keys_values(Branches, Tests, Subtrees),
        Tree = node(Tally, Branches, Otherwise),
        Estimate = AsTree
    ;   Tree = leaf(Tally),
        Estimate = AsLeaf
    ).

leaf_errors(_, [], 0, 0).
leaf_errors(Confidence, [_-Right|Others], Size, Estimate) :-
    pairs_values(Others, Counts),
    sum_list(Counts, Errors),
    Size is Right + Errors,
    pessimistic_errors(Confidence, Size, Errors, Estimate).

%!  pessimistic_errors(+Confidence, +Size, +Errors, -Estimate) is det.
%
%   Estimate is Size times U(Errors, Size): the error rate at which so few Errors
%   would have the probability Confidence. It is exact for no errors, and
%   otherwise the normal approximation that C4.5 uses. With a Confidence of 1 it
%   is just Errors.

pessimistic_errors(Confidence, Size, Errors, Estimate) :-
    (   Confidence >= 1
    ->  Estimate = Errors
    ;   Errors =:= 0
    ->  Estimate is Size * (1 - Confidence ** (1.0 / Size))
    ;   deviation(Confidence, Z),
        Seen is min(Size, Errors + 0.5),
        Spread is Z * sqrt(Seen * (1 - Seen / Size) + Z * Z / 4),
        Estimate is Size * (Seen + Z * Z / 2 + Spread) / (Size + Z * Z)
    ).

% C4.5 reads the normal deviate off this table.
deviation(Confidence, Z) :-
    Table = [0-4.0, 0.001-3.09, 0.005-2.58, 0.01-2.33, 0.05-1.65, 0.1-1.28, 0.2-0.84, 0.4-0.25, 1-0.0],
    nextto(Low-High, Next-Less, Table),
    Confidence =< Next,
    !,
    Z is High + (Less - High) * (Confidence - Low) / (Next - Low).
