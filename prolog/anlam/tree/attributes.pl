:- module(anlam_tree_attributes,
          [ pool_attributes/4,          % +Space, +Sample, +Components, -Attributes
            renumbered_attribute/4      % +Sample, +Indices, +Attribute0, -Attribute
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../cover/join').
:- use_module('../cover/node').
:- use_module('../cover/parts').
:- use_module('../cover/pool').
:- use_module(cuts).
:- use_module(sample).
:- set_prolog_flag(optimise, true).

/** <module> From the pool's components to a tree's attributes

Components that differ only in their last constant are a family. A family may be
one attribute, as a column of C4.5's table is:

    | values(Tests)         | its few members exclude each other |
    | number(Scale, Ladder) | its members are thresholds         |
    | test(Test, Charge)    | any other component, on its own    |

A test is `Set-Component`, with Set in the numbering of the node. Charge is the
bits that it must gain to make up for having been picked from many.
*/

%!  pool_attributes(+Space, +Sample, +Components, -Attributes) is det.
%
%   Attributes are the shortest first. A component that meets a fault for more
%   than one instance in twenty is left out, since no rule decides those.

pool_attributes(Space, Sample, Components0, Attributes) :-
    exclude(doubtful(Space.size), Components0, Components),
    foldl(keyed_by_family, Components, Keyed, 1, _),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Groups),
    pairs_values(Groups, Numbered),
    sort(Numbered, InOrder),
    maplist(pairs_values, InOrder, Families),
    foldl(family_entries(Space, Sample), Families, Entries, []),
    distinct_attributes(Space, Entries, Found),
    (   own_numbers(Sample, Instances)
    ->  maplist(renumbered_attribute(Sample, Instances), Found, Attributes)
    ;   Attributes = Found
    ).

doubtful(Size, component(_, _, _, Doubt)) :-
    popcount(Doubt) * 20 > Size.

keyed_by_family(Component, Family-(Number-Component), Number, Next) :-
    Next is Number + 1,
    (   arg(3, Component, [lit(Mode, Arguments)-_|Before]),
        reverse(Arguments, Reversed),
        selectchk(c(_), Reversed, Others)
    ->  Family = family(Mode, Others, Before)
    ;   Family = Number
    ).

% An entry is `whole(Length, Key, Attribute)`, where attributes that say the same
% have one Key, or `single(Component)`.
family_entries(Space, Sample, Family, Entries, Tail) :-
    Family = [component(_, Length, Body, _)|_],
    (   is_list(Body),
        body_steps(Body, Steps),
        number_scale(Space, Steps, Scale)
    ->  scale_ladder(Scale, Sample, Ladder),
        scale_key(Scale, Key),
        Entries = [whole(Length, Key, number(Scale, Ladder))|Tail]
    ;   exclusive(Space, Family, Sets)
    ->  pairs_keys_values(Tests, Sets, Family),
        msort(Sets, Key),
        Entries = [whole(Length, Key, values(Tests))|Tail]
    ;   foldl(single, Family, Entries, Tail)
    ).

single(Component, [single(Component)|Tail], Tail).

% Where each instance has one number, a cut from above is also one from below.
scale_key(scale(Ranks, _, _-Steps), Key) :-
    (   once(append(Before, [lit(_, Arguments)-_], Steps)),
        determinate(Before),
        \+ arg(_, Ranks, 0)
    ->  include(ground, Arguments, Variable),
        Key = Before-Variable
    ;   Key = Ranks
    ).

% Rare tests exclude each other by chance, so most instances must have a value.
exclusive(Space, Family, Sets) :-
    length(Family, Count),
    between(2, Space.settings.branches, Count),
    maplist(arg(1), Family, Sets),
    foldl(disjoint_union, Sets, 0, Union),
    popcount(Union) * 2 > Space.size.

disjoint_union(Set, Union0, Union) :-
    Set /\ Union0 =:= 0,
    Union is Union0 \/ Set.

distinct_attributes(Space, Entries, Attributes) :-
    partition(is_single, Entries, Singles, Wholes0),
    foldl(placed, Wholes0, Placed, 1, _),
    sort(1, @<, Placed, Shortest),
    sort(2, @<, Shortest, Distinct),
    sort(1, @<, Distinct, Wholes),
    maplist(whole_attribute, Wholes, Columns),
    maplist(arg(1), Singles, Components),
    plain_parts(Space, 0, Components, Parts),
    foldl(value_parts, Columns, Taken, Parts),
    distinct_components(Taken, Kept),
    convlist(part_attribute(Space.settings.literal_cost), Kept, Tests),
    append(Columns, Tests, Pairs),
    keysort(Pairs, Sorted),
    pairs_values(Sorted, Attributes).

is_single(single(_)).

placed(whole(Length, Key, Attribute), whole(Length-Place, Key, Attribute), Place, Next) :-
    Next is Place + 1.

whole_attribute(whole(Length-_, _, Attribute), Length-Attribute).

% A component that covers what an attribute's value does is not offered again.
value_parts(Length-Attribute, Parts, Tail) :-
    (   Attribute = values(Tests)
    ->  foldl(value_part(Length), Tests, Parts, Tail)
    ;   Parts = Tail
    ).

value_part(Length, Set-_, [part(Set, Length, 0, value)|Parts], Parts).

part_attribute(LiteralCost, part(Set, Length, Cost, has(Component)), Length-test(Set-Component, Charge)) :-
    Charge is (Cost - LiteralCost) / log(2).

%!  renumbered_attribute(+Sample, +Indices, +Attribute0, -Attribute) is det.
%
%   Attribute is for Sample, whose examples Attribute0 knows as Indices.

renumbered_attribute(Sample, Indices, Attribute0, Attribute) :-
    (   Attribute0 = test(Test0, Charge)
    ->  renumbered_test(Indices, Test0, Test),
        Attribute = test(Test, Charge)
    ;   Attribute0 = values(Tests0)
    ->  maplist(renumbered_test(Indices), Tests0, Tests),
        Attribute = values(Tests)
    ;   Attribute0 = number(Scale, _),
        scale_ladder(Scale, Sample, Ladder),
        Attribute = number(Scale, Ladder)
    ).

renumbered_test(Indices, Set0-Component, Set-Component) :-
    renumbered_set(Indices, Set0, Set).
