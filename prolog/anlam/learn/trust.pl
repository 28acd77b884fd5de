:- module(anlam_trust,
          [ shape_weights/3,            % +Classes, +Components, -Shapes
            tallies_weight/4            % +Total, +Cells, +Sizes, -M
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../cover/pool').
:- set_prolog_flag(optimise, true).

/** <module> How far can a few examples be trusted?

Two examples with the same object and the same class are good evidence. Two
that merely have a word in common somewhere are not: among so many such pairs,
some agree by chance. The examples themselves show the difference. Components
that differ only in their constants have one _shape_, and if those of a shape
are mostly pure, then its next one is likely to be pure too.

So each shape gets its own m for the m-estimate: the one under which its class
counts are most probable, as draws from a Dirichlet distribution around the
prior (empirical Bayes). A small m means trust. It is then halved, which did
better in cross-validation.
*/

%!  shape_weights(+Classes, +Components, -Shapes) is det.
%
%   Shapes has `shape(Shape, M, Members)`, where Members are `Counts-Component`,
%   with a `Count-Class` for each class that has positives in Component.

shape_weights(Classes, Components, Shapes) :-
    foldl(add_positives, Classes, 0, Total),
    map_list_to_pairs(component_shape, Components, Keyed),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(shape(Classes, Total), Groups, Shapes).

add_positives(class(_, Positives, _), Count0, Count) :-
    Count is Count0 + popcount(Positives).

shape(Classes, Total, Shape-Components, shape(Shape, M, Members)) :-
    maplist(with_counts(Classes), Components, Members),
    tallies(Members, Cells, Sizes),
    tallies_weight(Total, Cells, Sizes, M).

%!  tallies_weight(+Total, +Cells, +Sizes, -M) is det.
%
%   M is the weight of a shape among Total examples. Cells has `(Count-Whole)-Times`
%   where its tests so often have Count of a class of Whole examples, and Sizes has
%   `Size-Times` where so many of them have Size examples.

tallies_weight(Total, Cells, Sizes, M) :-
    findall(Belief-Weight,
            ( member(Weight, [0.25, 0.5, 1, 2, 4, 8, 16, 32, 64]),
              Prior is -0.5 * log(Weight / 8) ** 2,
              Each is Weight / Total,
              cells_likelihood(Cells, Each, Prior, Partial),
              sizes_likelihood(Sizes, Weight, Partial, Belief)
            ),
            Beliefs),
    max_member(_-Likeliest, Beliefs),
    M is Likeliest / 2.

with_counts(Classes, Component, Counts-Component) :-
    arg(1, Component, Set),
    class_counts(Classes, Set, Counts).

class_counts([], _, []).
class_counts([Class|Classes], Set, Counts) :-
    Class = class(_, Positives, _),
    Own is Set /\ Positives,
    (   Own =:= 0
    ->  class_counts(Classes, Set, Counts)
    ;   Count is popcount(Own),
        Counts = [Count-Class|Others],
        (   Own =:= Set
        ->  Others = []
        ;   class_counts(Classes, Set, Others)
        )
    ).

% The same counts come up again and again, and are worked out once.
tallies(Members, Cells, Sizes) :-
    member_cells(Members, AllCells, AllSizes),
    msort(AllCells, SortedCells),
    clumped(SortedCells, Cells),
    msort(AllSizes, SortedSizes),
    clumped(SortedSizes, Sizes).

member_cells([], [], []).
member_cells([Counts-_|Members], Cells0, [Size|Sizes]) :-
    count_cells(Counts, 0, Size, Cells0, Cells),
    member_cells(Members, Cells, Sizes).

count_cells([], Size, Size, Cells, Cells).
count_cells([Count-class(_, Positives, _)|Counts], Size0, Size, [Count-Whole|Cells0], Cells) :-
    Whole is popcount(Positives),
    Size1 is Size0 + Count,
    count_cells(Counts, Size1, Size, Cells0, Cells).

cells_likelihood([], _, Sum, Sum).
cells_likelihood([(Count-Whole)-Times|Cells], Each, Sum0, Sum) :-
    Sum1 is Sum0 + Times * (lgamma(Each * Whole + Count) - lgamma(Each * Whole)),
    cells_likelihood(Cells, Each, Sum1, Sum).

sizes_likelihood([], _, Sum, Sum).
sizes_likelihood([Size-Times|Sizes], M, Sum0, Sum) :-
    Sum1 is Sum0 + Times * (lgamma(M) - lgamma(M + Size)),
    sizes_likelihood(Sizes, M, Sum1, Sum).
