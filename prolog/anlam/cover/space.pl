:- module(anlam_space,
          [ example_space/6,            % +Prover, +Settings, +Head, +Modes, +Tuples, -Space
            space_grain/3,              % +Space, +HeadVariables, -Grain
            grain_rows/2,               % +Grain, -Rows
            grain_table/2,              % +Grain, -Table
            units_set/3,                % +Grain, +Units, -Set
            instance_rows/3,            % +Grain, +Rows, -InstanceRows
            set_examples/4,             % +Space, +Constants, +Set, -Examples
            remembered/4,               % +Space, +Key, -Value, :Goal
            note_bound/2,               % +Space, +Setting
            bounds_met/2                % +Space, -Settings
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../logic/bitset').
:- use_module('../task/modes').
:- set_prolog_flag(optimise, true).

/** <module> The examples of one head mode, numbered

An _instance_ is the tuple of values that an example gives to the variables of
the head. Instances are numbered from 1, so that a set of them is an integer.
A space knows nothing of labels, and so serves every class and covering round.

Literals about one head variable need be proved only once for each of its
values. The _grain_ of a proof says what its units are:

    | grain(Table)                | the instances themselves              |
    | grain(Table, Members, Sets) | the values of one variable; each unit |
    |                             | has its instances as a list and a set |

Argument N of Table is an instance that stands for unit N.
*/

:- meta_predicate remembered(+, +, -, 0).

%!  example_space(+Prover, +Settings, +Head, +Modes, +Tuples, -Space) is det.
%
%   Tuples are the distinct instances of the mode Head, each i(Value, ...).
%   Modes are what a body may use.

example_space(Prover, Settings, Head, Modes, Tuples, Space) :-
    compound_name_arguments(Table, instances, Tuples),
    length(Tuples, Size),
    full_set(Size, All),
    mode_places(Head, Places),
    head_variables(Places, 1, Variables),
    maplist(variable_grain(Table, Size), Variables, Grains),
    compound_name_arguments(Numbered, modes, Modes),
    least_support(Settings, Size, Support),
    trie_new(Memory),
    Space = space{prover: Prover, settings: Settings, head: Head, modes: Numbered,
                  variables: Variables, instances: Table, size: Size, all: All,
                  grains: Grains, support: Support, memory: Memory}.

head_variables([], _, []).
head_variables([Place|Places], Number, Variables) :-
    (   Place = constant(_)
    ->  head_variables(Places, Number, Variables)
    ;   Variables = [h(Number)-Place|Rest],
        Next is Number + 1,
        head_variables(Places, Next, Rest)
    ).

% Among many examples, a test that only one of them passes is just its name.
least_support(Settings, Size, Support) :-
    (   Size < 50
    ->  Support = Settings.minpos
    ;   Support is max(2, Settings.minpos)
    ).

variable_grain(Table, Size, h(Number)-_, Grain) :-
    (   arg(1, Table, First),
        \+ functor(First, _, 1),
        findall(Value-Instance, ( arg(Instance, Table, Tuple), arg(Number, Tuple, Value) ), Pairs),
        keysort(Pairs, Sorted),
        group_pairs_by_key(Sorted, Groups),
        length(Groups, Count),
        Count =< min(1024, Size // 2)
    ->  pairs_values(Groups, Lists),
        maplist(first_instance(Table), Lists, Tuples),
        maplist(indices_set, Lists, SetList),
        Units =.. [units|Tuples],
        Members =.. [members|Lists],
        Sets =.. [sets|SetList],
        Grain = grain(Units, Members, Sets)
    ;   Grain = grain(Table)
    ).

first_instance(Table, [Instance|_], Tuple) :-
    arg(Instance, Table, Tuple).

%!  space_grain(+Space, +HeadVariables, -Grain) is det.
%
%   Grain is the coarsest that tells apart the values of HeadVariables.

space_grain(Space, Variables, Grain) :-
    (   Variables = [h(Number)]
    ->  nth1(Number, Space.grains, Grain)
    ;   Grain = grain(Space.instances)
    ).

%!  grain_table(+Grain, -Table) is det.

grain_table(Grain, Table) :-
    arg(1, Grain, Table).

%!  grain_rows(+Grain, -Rows) is det.
%
%   Rows has `Unit-[]` for each unit: the bindings of an empty body.

grain_rows(Grain, Rows) :-
    grain_table(Grain, Table),
    findall(Unit-[], arg(Unit, Table, _), Rows).

%!  units_set(+Grain, +Units, -Set) is det.
%
%   Set holds the instances of Units, which ascend and may repeat.

units_set(grain(_), Units, Set) :-
    indices_set(Units, Set).
units_set(grain(_, _, Sets), Units, Set) :-
    gather(Units, 0, Sets, 0, Set).

gather([], _, _, Set, Set).
gather([Unit|Units], Last, Sets, Set0, Set) :-
    (   Unit == Last
    ->  gather(Units, Last, Sets, Set0, Set)
    ;   arg(Unit, Sets, Own),
        Set1 is Set0 \/ Own,
        gather(Units, Unit, Sets, Set1, Set)
    ).

%!  instance_rows(+Grain, +Rows, -InstanceRows) is det.
%
%   InstanceRows repeats each of Rows for each instance of its unit.

instance_rows(grain(_), Rows, Rows).
instance_rows(grain(_, Members, _), Rows, InstanceRows) :-
    foldl(unit_rows(Members), Rows, Unsorted, []),
    keysort(Unsorted, InstanceRows).

unit_rows(Members, Unit-Values, Rows, Tail) :-
    arg(Unit, Members, Instances),
    repeated(Instances, Values, Rows, Tail).

repeated([], _, Tail, Tail).
repeated([Instance|Instances], Values, [Instance-Values|Rows], Tail) :-
    repeated(Instances, Values, Rows, Tail).

%!  set_examples(+Space, +Constants, +Set, -Examples) is det.
%
%   Examples are the instances in Set as atoms of the class Constants.

set_examples(Space, Constants, Set, Examples) :-
    set_indices(Set, Instances),
    mode_parts(Space.head, Example, Values, Constants),
    Tuple =.. [i|Values],
    Table = Space.instances,
    findall(Example, ( member(Instance, Instances), arg(Instance, Table, Tuple) ), Examples).

%!  remembered(+Space, +Key, -Value, :Goal) is semidet.
%
%   Goal gives Value the first time that it succeeds for Key in Space.

remembered(Space, Key, Value, Goal) :-
    Memory = Space.memory,
    (   trie_lookup(Memory, Key, Known)
    ->  Value = Known
    ;   once(Goal),
        trie_update(Memory, Key, Value)
    ).

%!  note_bound(+Space, +Setting) is det.
%
%   The search would have gone further but for Setting.

note_bound(Space, Setting) :-
    trie_update(Space.memory, met(Setting), true).

%!  bounds_met(+Space, -Settings) is det.

bounds_met(Space, Settings) :-
    findall(Setting, trie_gen(Space.memory, met(Setting), _), Unsorted),
    sort(Unsorted, Settings).
