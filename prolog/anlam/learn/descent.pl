:- module(anlam_descent,
          [ value_measure/4,            % +Prover, +Modes, +Values, -Measure
            value_size/3                % +Measure, +Value, -Size
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../cover/prove').
:- use_module('../task/modes').

/** <module> The size of a value, which a recursive call must lower

A recursion ends if each call is smaller than its caller, in an order that has
no endless descent. A number or a structure shows its size. An atom, such as
FOIL's `[012]`, does not, so its order is found in the background, as
Cameron-Jones and Quinlan find it: a relation without cycles leads from a value
to its parts, and an atom's size is the longest way down.
*/

%!  value_measure(+Prover, +Modes, +Values, -Measure) is det.
%
%   Measure goes down by as many of Modes as make no cycle below Values. If a
%   relation could be read either way, the constants in the modes are at the bottom.

value_measure(Prover, Modes, Values, Measure) :-
    findall(Way, ( member(Mode, Modes), way_down(Mode, Way) ), Ways),
    findall(Constant, ( member(Mode, Modes), mode_instance(Mode, _ = Constant, _), atom(Constant) ), Constants),
    partition(leaves_one_of(Prover, Constants), Ways, Doubtful, Likely),
    append(Likely, Doubtful, InOrder),
    trie_new(Sizes),
    foldl(unless_cyclic(Values), InOrder, measure(Prover, [], Sizes), Measure).

way_down(Mode, way(Whole, Goal, Part)) :-
    mode_places(Mode, Places),
    mode_instance(Mode, Goal, Values),
    findall(Index, nth1(Index, Places, in(_)), [Input]),
    nth1(Input, Places, in(Type)),
    nth1(Output, Places, out(Type)),
    nth1(Input, Values, Whole),
    nth1(Output, Values, Part).

leaves_one_of(Prover, Constants, Way) :-
    member(Constant, Constants),
    part(Prover, Constant, Way, _),
    !.

part(Prover, Whole, Way, Part) :-
    copy_term(Way, way(Whole, Goal, Answer)),
    bounded_answers(Prover, Answer, Goal, Parts, _),
    member(Part, Parts).

unless_cyclic(Values, Way, Measure0, Measure) :-
    Measure0 = measure(Prover, Ways, _),
    trie_new(Sizes),
    Wider = measure(Prover, [Way|Ways], Sizes),
    (   maplist(size(Wider, 0), Values, _)
    ->  Measure = Wider
    ;   Measure = Measure0
    ).

%!  value_size(+Measure, +Value, -Size:nonneg) is semidet.
%
%   Fails if the way down from Value does not end.

value_size(Measure, Value, Size) :-
    size(Measure, 0, Value, Size).

size(Measure, Depth, Value, Size) :-
    (   integer(Value)
    ->  Size is abs(Value)
    ;   compound(Value)
    ->  compound_name_arguments(Value, _, Arguments),
        foldl(add_nodes, Arguments, 1, Size)
    ;   atom(Value)
    ->  height(Measure, Depth, Value, Size)
    ;   Size = 0
    ).

add_nodes(Term, Count0, Count) :-
    (   compound(Term)
    ->  compound_name_arguments(Term, _, Arguments),
        Count1 is Count0 + 1,
        foldl(add_nodes, Arguments, Count1, Count)
    ;   Count = Count0
    ).

% An atom is `open` while its parts are measured, so meeting it again is a cycle.
height(Measure, Depth0, Atom, Height) :-
    Measure = measure(Prover, Ways, Sizes),
    (   trie_lookup(Sizes, Atom, Known)
    ->  Known \== open,
        Height = Known
    ;   Depth0 < 1000,
        Depth is Depth0 + 1,
        trie_insert(Sizes, Atom, open),
        findall(Part, ( member(Way, Ways), part(Prover, Atom, Way, Part) ), Parts),
        maplist(size(Measure, Depth), Parts, Below),
        max_list([-1|Below], Highest),
        Height is Highest + 1,
        trie_update(Sizes, Atom, Height)
    ).
