:- module(anlam_progol,
          [ progol_clause/5             % +Space, +Judge, +Positives, +Negatives, -Parts
          ]).
:- use_module(library(apply)).
:- use_module(library(assoc)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(library(pairs)).
:- use_module('../logic/bitset').
:- use_module('../cover/parts').
:- use_module('../cover/pool').
:- use_module('../cover/space').
:- use_module('../task/modes').
:- use_module('../task/watch').
:- use_module(foil).
:- use_module(saturate).
:- use_module(score).

/** <module> Progol: search under the bottom clause of one example

Only a clause that subsumes the bottom clause can explain the seed example, so
only such bodies are tried. A _path_ is one literal of the bottom clause with
the literals that bind its inputs. Each path is a component, and the most
promising components take in the paths that they share a variable with. The
beam then puts components together, as it does for FOIL.

Components are proved through the cache, so a later seed pays only for those
that no earlier one had.
*/

%!  progol_clause(+Space, +Judge, +Positives, +Negatives, -Parts) is semidet.
%
%   Parts are the best body for the first seed among Positives that has an
%   acceptable one. Ten barren seeds in a row end the search.

progol_clause(Space, Judge, Positives, Negatives, Parts) :-
    set_indices(Positives, Instances),
    limit(10, ( member(Seed, Instances), \+ remembered(Space, barren(Seed, Negatives), _, fail) )),
    (   seed_clause(Space, Judge, Positives, Negatives, Seed, Parts)
    ->  true
    ;   remembered(Space, barren(Seed, Negatives), true, true),
        fail
    ),
    !.

seed_clause(Space, Judge0, Positives, Negatives, Seed, Parts) :-
    saturate(Space, Seed, Bottom),
    bottom_paths(Space, Bottom, Paths),
    (   Judge0.nodes == inf
    ->  Nodes = 1000
    ;   Nodes = Judge0.nodes
    ),
    Search = search(Space, Judge0, Positives, Negatives, Paths),
    empty_assoc(Seen),
    explore(Paths, Search, Nodes, Seen, Components),
    distinct_components(Components, Distinct),
    maplist(component_part, Distinct, Pool),
    length(Pool, Choices),
    with_choices(Judge0.put(_{grow: 0, nodes: inf}), Choices, Judge),
    foil_clause(Space, Pool, Judge, Positives, Negatives, Parts).

% A path is an ordered set of Index-Literal, so it runs in the bottom clause's order.
bottom_paths(Space, Bottom, Paths) :-
    empty_assoc(Producers),
    foldl(literal_path(Space), Bottom, Unsorted, 1-Producers, _),
    map_list_to_pairs(length, Unsorted, Keyed),
    keysort(Keyed, Sorted),
    pairs_values(Sorted, Paths).

literal_path(Space, Literal, Path, Index-Producers0, Next-Producers) :-
    literal_variables(Space, Literal, Inputs, Outputs),
    convlist(producer(Producers0), Inputs, Needed),
    ord_union([[Index-Literal]|Needed], Path),
    foldl(produced(Space, Path), Outputs, Producers0, Producers),
    Next is Index + 1.

literal_variables(_, lit(=, Inputs), Inputs, []) :- !.
literal_variables(Space, lit(Number, Arguments), Inputs, Outputs) :-
    arg(Number, Space.modes, Mode),
    mode_places(Mode, Places),
    pairs_keys_values(Pairs, Places, Arguments),
    findall(Input, member(in(_)-Input, Pairs), Inputs),
    findall(Output, member(out(_)-Output, Pairs), Outputs).

producer(Producers, Variable, Path) :-
    get_assoc(Variable, Producers, Path).

produced(Space, Path, Variable, Producers0, Producers) :-
    (   ( get_assoc(Variable, Producers0, _) ; memberchk(Variable-in(_), Space.variables) )
    ->  Producers = Producers0
    ;   put_assoc(Variable, Producers0, Path, Producers)
    ).

% Prove the Bodies not yet seen, and go on from the best of them.
explore(Bodies, Search, Nodes0, Seen0, Components) :-
    Search = search(Space, Judge, _, _, Paths),
    unseen(Bodies, Space, Nodes0, Nodes, Seen0, Seen, New),
    convlist(proved(Search), New, Scored),
    (   Scored == []
    ->  Components = []
    ;   sort(1, @>=, Scored, Best),
        findall(Wider,
                ( limit(Judge.beam, member(_-(Body-_), Best)),
                  member(Path, Paths),
                  linked(Body, Path),
                  ord_union(Body, Path, Wider)
                ),
                Next),
        pairs_values(Scored, Pairs),
        pairs_values(Pairs, Own),
        append(Own, Others, Components),
        explore(Next, Search, Nodes, Seen, Others)
    ).

linked(Body, Path) :-
    member(_-lit(_, Arguments), Path),
    member(l(N), Arguments),
    member(_-lit(_, Others), Body),
    memberchk(l(N), Others),
    !.

unseen([], _, Nodes, Nodes, Seen, Seen, []).
unseen([Body|Bodies], Space, Nodes0, Nodes, Seen0, Seen, New0) :-
    pairs_values(Body, Own),
    foldl(renumbered_literal, Own, Literals, [], _),
    (   get_assoc(Literals, Seen0, _)
    ->  unseen(Bodies, Space, Nodes0, Nodes, Seen0, Seen, New0)
    ;   length(Body, Length), Length >= Space.settings.clauselength
    ->  note_bound(Space, clauselength),
        unseen(Bodies, Space, Nodes0, Nodes, Seen0, Seen, New0)
    ;   Nodes0 =:= 0
    ->  note_bound(Space, nodes),
        Nodes = 0, Seen = Seen0, New0 = []
    ;   put_assoc(Literals, Seen0, true, Seen1),
        Nodes1 is Nodes0 - 1,
        New0 = [Body-Literals|New],
        unseen(Bodies, Space, Nodes1, Nodes, Seen1, Seen, New)
    ).

renumbered_literal(lit(Mode, Arguments0), lit(Mode, Arguments), Known0, Known) :-
    foldl(renumbered, Arguments0, Arguments, Known0, Known).

renumbered(Argument0, Argument, Known0, Known) :-
    (   Argument0 \= l(_)
    ->  Argument = Argument0, Known = Known0
    ;   memberchk(Argument0-Argument, Known0)
    ->  Known = Known0
    ;   length([_|Known0], Number),
        Argument = l(Number),
        Known = [Argument0-Argument|Known0]
    ).

% A component's promise is its information gain, and then its positives.
proved(search(Space, Judge, Positives, Negatives, _), Body-Literals, (Gain-P)-(Body-Component)) :-
    check_watch(Judge.watch),
    literals_component(Space, Literals, Component),
    Component = component(Set, Length, _, _),
    P is popcount(Set /\ Positives),
    P >= Judge.minpos,
    N is popcount(Set /\ Negatives),
    Gain is P * log(P / (P + N) / Judge.prior) - Judge.literal_cost * Length.
