:- module(anlam_domain,
          [ other_tuples/4,             % +Domains, +Known, +Most, -Tuples
            tuple_count/2,              % +Domains, -Count
            type_values/4               % +Program, +Modes, +Type, -Values
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(modes).
:- use_module(program).

/** <module> Examples that nobody listed

Under the closed world they are the negatives. In learning from positives
alone, they show how general a clause is.
*/

%!  other_tuples(+Domains, +Known, +Most, -Tuples) is det.
%
%   Tuples take a value from each of Domains, and are not among Known. If there
%   are more than Most, they are a sample, which is the same on every run.

other_tuples(Domains, Known, Most, Tuples) :-
    tuple_count(Domains, Size),
    (   Size =< Most
    ->  findall(Tuple, maplist(member, Tuple, Domains), All)
    ;   maplist(array, Domains, Arrays),
        findall(Tuple, ( between(1, Most, Draw), foldl(drawn(Draw), Arrays, Tuple, 0, _) ), All)
    ),
    sort(All, Distinct),
    sort(Known, Excluded),
    ord_subtract(Distinct, Excluded, Tuples).

%!  tuple_count(+Domains, -Count) is det.

tuple_count(Domains, Count) :-
    foldl(times_size, Domains, 1, Count).

times_size(Domain, Size0, Size) :-
    length(Domain, Own),
    Size is Size0 * Own.

array(Values, Array) :-
    compound_name_arguments(Array, values, Values).

drawn(Draw, Array, Value, Place, Next) :-
    compound_name_arity(Array, _, Size),
    term_hash(Draw-Place, Hash),
    Index is 1 + Hash mod Size,
    arg(Index, Array, Value),
    Next is Place + 1.

%!  type_values(+Program, +Modes, +Type, -Values) is det.
%
%   Values are those that the facts of Program have where Modes have Type, and
%   those that a predicate named Type lists.

type_values(Program, Modes, Type, Values) :-
    findall(Value,
            ( (   member(Mode, Modes),
                  mode_places(Mode, Places),
                  mode_instance(Mode, Goal, Own),
                  nth1(Index, Places, Place),
                  arg(1, Place, Type),
                  nth1(Index, Own, Value)
              ;   atom(Type), Goal =.. [Type, Value]
              ),
              functor(Goal, Name, Arity),
              program_predicate(Program, Name/Arity),
              clause(Program:Goal, true),
              ground(Value)
            ),
            All),
    sort(All, Values).
