:- module(anlam_tree_grow,
          [ grown_tree/4                % +Space, +Attributes, +Sample, -Tree
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(library(solution_sequences)).
:- autoload(library(terms), [term_subsumer/3]).
:- use_module('../cover/parts').
:- use_module('../cover/pool').
:- use_module('../task/story').
:- use_module('../task/watch').
:- use_module(attributes).
:- use_module(gain).
:- use_module(sample).
:- use_module(split).

/** <module> Top-down induction of a decision tree

A tree is `leaf(Tally)` or `node(Tally, Branches, Otherwise)`. Tally has
`Label-Count` for the examples that reach it, the commonest first. Branches has
`Component-Tree`: an example goes down the one whose component holds for it, or
else to Otherwise.
*/

%!  grown_tree(+Space, +Attributes, +Sample, -Tree) is det.
%
%   If the examples are of one class, or no attribute tells them apart, Tree is a
%   leaf. Otherwise split them by the best attribute, and grow a tree for each part.

grown_tree(Space, Attributes0, Sample0, Tree) :-
    sample_tally(Sample0, Tally),
    (   divisible(Space, Sample0),
        narrowed(Sample0, Attributes0, Sample, Attributes1),
        best_split(Space, Attributes1, Sample, Tests, Attributes)
    ->  maplist(branch(Space, Attributes, Sample), Tests, Branches),
        pairs_keys(Tests, Sets),
        sample_outside(Sample, Sets, Others),
        grown_tree(Space, Attributes, Others, Otherwise),
        Tree = node(Tally, Branches, Otherwise)
    ;   Tree = leaf(Tally)
    ).

branch(Space, Attributes0, Sample0, Set-Component, Component-Tree) :-
    sample_within(Sample0, Set, Sample),
    refinements(Space, Sample, Component, New),
    append(Attributes0, New, Attributes),
    grown_tree(Space, Attributes, Sample, Tree).

divisible(Space, Sample) :-
    sample_counts(Sample, [_, _|_]),
    sample_size(Sample, Size),
    Size >= 2 * Space.settings.min_leaf.

narrowed(Sample0, Attributes0, Sample, Attributes) :-
    (   renumbered_sample(Sample0, Indices, Sample)
    ->  maplist(renumbered_attribute(Sample, Indices), Attributes0, Attributes)
    ;   Sample = Sample0,
        Attributes = Attributes0
    ).

best_split(Space, Attributes0, Sample, Tests, Attributes) :-
    settings{watch: Watch, min_leaf: Least} :< Space.settings,
    unless_stopped(Watch, ( check_watch(Watch), offers(Attributes0, Sample, Least, Offers, Attributes) ), fail),
    best_offer(Offers, Offer),
    offer_tests(Offer, Sample, Tests),
    narrate(Event, split_event(Space, Sample, Offers, Offer, Event)).

% As in TILDE, a test below a branch may say more about that branch's variables.
refinements(Space, Sample, Component, Attributes) :-
    (   Space.settings.grow > 0,
        divisible(Space, Sample),
        unless_stopped(Space.settings.watch,
                       ( grown_components(Space, Component, Components),
                         Components \== [],
                         pool_attributes(Space, Sample, Components, Attributes)
                       ),
                       fail)
    ->  true
    ;   Attributes = []
    ).

% The node, its four offers of most gain, and the choice.
split_event(Space, Sample, Offers, Chosen, Event) :-
    (   sample_size(Sample, Size),
        sample_counts(Sample, Counts),
        entropy(Counts, Entropy),
        Event = node(Size, Entropy)
    ;   sort(1, @>=, Offers, Sorted),
        limit(4, member(Offer, Sorted)),
        Offer = offer(Gain, Ratio, _),
        offer_clause(Space, Sample, Offer, Clause),
        Event = offer(Clause, Gain, Ratio)
    ;   offer_clause(Space, Sample, Chosen, Clause),
        Event = split(Clause)
    ).

% The constant in which an attribute's tests differ becomes a variable.
offer_clause(Space, Sample, Offer, Clause) :-
    offer_tests(Offer, Sample, Tests),
    findall(Own,
            ( member(_-Component, Tests), component_part(Component, Part), parts_clause(Space, _, [Part], Own) ),
            [First|Others]),
    maplist(same_variables(First), Others),
    foldl(term_subsumer, Others, First, Clause).

same_variables(Clause1, Clause2) :-
    term_variables(Clause1, Variables),
    term_variables(Clause2, Variables).
