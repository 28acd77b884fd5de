:- module(anlam_tree,
          [ tree_definition/4           % +Prover, +Settings, +Target, -Definition
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../cover/labels').
:- use_module('../cover/pool').
:- use_module('../cover/space').
:- use_module('../task/modes').
:- use_module('../task/watch').
:- use_module(attributes).
:- use_module(grow).
:- use_module(prune).
:- use_module(rules).
:- use_module(sample).

/** <module> Define a target by decision trees

This is Quinlan's C4.5, with the components of FOIL's pool as its tests, which
makes it first-order as TILDE is. Classes that exclude each other share one
tree. Otherwise each class has a tree that says yes or no.
*/

%!  tree_definition(+Prover, +Settings, +Target, -Definition) is det.
%
%   Definition is `definition(Rules, [], Notes)`. Besides those of space_notes/2,
%   Notes have each tree as stated_tree/4 gives it. No test is recursive.

tree_definition(Prover, Settings, target(Head, Modes0, Positives, Negatives), definition(Rules, [], Notes)) :-
    partition(same_predicate(Head), Modes0, Recursive, Modes),
    target_classes(Prover, Settings, target(Head, Modes, Positives, Negatives), Space-Classes),
    (   Recursive == []
    ->  true
    ;   note_reason(Space, no_recursion)
    ),
    unless_stopped(Settings.watch, component_pool(Space, Components), Components = []),
    (   exclusive_classes(Head, Settings.ordered),
        ( Negatives == [] ; Settings.ordered == true )
    ->  Questions = [which(Classes)]
    ;   Questions = Classes
    ),
    maplist(answered(Space, Components), Questions, RuleLists, Trees),
    append(RuleLists, Rules),
    space_notes(Space, Own),
    append(Own, Trees, Notes).

answered(Space, Components, which(Classes), Rules, Stated) :-
    !,
    maplist(class_members, Classes, Labelled),
    decision_tree(Space, Components, Labelled, commonest, Tree),
    tree_rules(Space, Space.settings.ordered, Tree, Rules),
    stated_tree(Space, _, Tree, Stated).
answered(Space, Components, class(Constants, Positives, Negatives), Rules, Stated) :-
    decision_tree(Space, Components, [none-Negatives, class(Constants)-Positives], none, Tree),
    tree_rules(Space, false, Tree, Counted),
    (   get_dict(sampled, Space.settings, _)
    ->  maplist(without_sampled, Counted, Rules)
    ;   Rules = Counted
    ),
    stated_tree(Space, Constants, Tree, Stated).

class_members(class(Constants, Positives, _), class(Constants)-Positives).

without_sampled(rule(Clause, Right, _), rule(Clause, Right, 0)).

% Grow a tree until it fits the examples, and then prune what only fits them.
decision_tree(Space, Components, Labelled, Unseen, Tree) :-
    classes_sample(Space.size, Labelled, Sample),
    unless_stopped(Space.settings.watch, pool_attributes(Space, Sample, Components, Attributes), Attributes = []),
    grown_tree(Space, Attributes, Sample, Grown),
    pruned_tree(Space.settings.confidence_factor, Grown, Pruned),
    decided_tree(Unseen, Pruned, Tree).
