:- module(anlam_labels,
          [ target_classes/4,           % +Prover, +Settings, +Target, -Space-Classes
            classes_examples/4          % +Space, +Classes, -Positives, -Negatives
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../logic/bitset').
:- use_module('../task/complain').
:- use_module('../task/modes').
:- use_module(space).
:- set_prolog_flag(optimise, true).

/** <module> A target's examples as sets

The constants in the `#` places of an example are its class. A head without
such places has one class, `[]`.

    class(Constants, Positives, Negatives)
*/

%!  target_classes(+Prover, +Settings, +Target, -Labelled) is det.
%
%   Labelled is `Space-Classes`, the commonest class first. When the head's
%   recall is 1 and no negatives are listed, each class has the others as its
%   negatives. An example that is both positive and negative is neither.

target_classes(Prover, Settings, target(Head, Modes, Positives, Negatives), Space-Classes) :-
    mode_parts(Head, Atom, Values, Constants),
    Tuple =.. [i|Values],
    findall(Tuple-(Constants-Sign),
            ( Sign = positive, member(Atom, Positives)
            ; Sign = negative, member(Atom, Negatives)
            ),
            Pairs),
    sort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    pairs_keys_values(Groups, Tuples, LabelLists),
    example_space(Prover, Settings, Head, Modes, Tuples, Space),
    instance_labels(LabelLists, 1, Labels),
    keysort(Labels, ByLabel),
    group_pairs_by_key(ByLabel, Members),
    (   Negatives == [], exclusive_classes(Head, Settings.ordered)
    ->  Others = Space.all
    ;   Others = 0
    ),
    convlist(class(Members, Others), Members, Keyed),
    sort(1, @>=, Keyed, Commonest),
    pairs_values(Commonest, Stated),
    maplist(without_contradictions(Space), Stated, Classes).

instance_labels([], _, []).
instance_labels([Labels|Lists], Instance, Pairs) :-
    (   Labels = [Label|Others]
    ->  Pairs = [Label-Instance|Rest],
        instance_labels([Others|Lists], Instance, Rest)
    ;   Next is Instance + 1,
        instance_labels(Lists, Next, Pairs)
    ).

class(Members, Others, (Constants-positive)-Instances, Count-class(Constants, Positives, Negatives)) :-
    indices_set(Instances, Positives),
    Count is popcount(Positives),
    (   memberchk((Constants-negative)-Against, Members)
    ->  indices_set(Against, Negatives)
    ;   Negatives is Others /\ \Positives
    ).

without_contradictions(Space, class(Constants, Positives0, Negatives0), class(Constants, Positives, Negatives)) :-
    Both is Positives0 /\ Negatives0,
    Positives is Positives0 xor Both,
    Negatives is Negatives0 xor Both,
    (   Both == 0
    ->  true
    ;   set_examples(Space, Constants, Both, Examples),
        warn(contradiction(Examples))
    ).

%!  classes_examples(+Space, +Classes, -Positives, -Negatives) is det.
%
%   The examples of Classes as atoms again, implied negatives included.

classes_examples(Space, Classes, Positives, Negatives) :-
    maplist(class_examples(Space), Classes, For, Against),
    append(For, Positives),
    append(Against, Negatives).

class_examples(Space, class(Constants, Positives, Negatives), For, Against) :-
    maplist(set_examples(Space, Constants), [Positives, Negatives], [For, Against]).

anlam_complain:problem(contradiction(Examples)) -->
    some_shown(Examples),
    (   { Examples = [_] }
    ->  [' is both positive and negative, so it is left out of learning']
    ;   [' are both positive and negative, so they are left out of learning']
    ).
