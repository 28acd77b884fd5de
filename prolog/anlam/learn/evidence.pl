:- module(anlam_evidence,
          [ candidate_tests/4,          % +Task, +Options, -Space, -Tests
            tests_clause/3,             % +Space, +Tests, -Clause
            enumerable_place/3          % +Space, -Name/Arity, -Place
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../cover/labels').
:- use_module('../cover/parts').
:- use_module('../cover/pool').
:- use_module('../cover/prove').
:- use_module('../cover/space').
:- use_module('../task/modes').
:- use_module('../task/targets').
:- use_module('../task/task').
:- use_module('../task/watch').
:- use_module(trust).

/** <module> Rules as evidence, for a linear model to weigh

An ordered list lets one rule decide. Weighted rules all have their say, so even
a test that one example passes is worth having, if its shape has earned trust.
*/

%!  candidate_tests(+Task, +Options, -Space, -Tests) is det.
%
%   Tests has `test(M, Component)` for each component that some instances of
%   Task's one target pass and others fail. M is its shape's, from learn/trust.

candidate_tests(Task, Options, Space, Tests) :-
    task_settings(Task, Options, Stated),
    new_watch(Stated.time_limit, Watch),
    Settings = Stated.put(watch, Watch),
    task_targets(Task, foil, [Target]),
    task_prover(Task, Settings, Prover),
    target_classes(Prover, Settings, Target, Labelled-Classes),
    Space = Labelled.put(support, 1),
    unless_stopped(Watch, component_pool(Space, Pool), Pool = []),
    report_faults(Prover),
    exclude(covers(Space.all), Pool, Components),
    shape_weights(Classes, Components, Shapes),
    foldl(shape_tests, Shapes, Tests, []).

covers(Set, component(Set, _, _, _)).

shape_tests(shape(_, M, Members), Tests, Tail) :-
    foldl(member_test(M), Members, Tests, Tail).

member_test(M, _-Component, [test(M, Component)|Tests], Tests).

%!  tests_clause(+Space, +Tests, -Clause) is det.
%
%   Clause has all of Tests in its body, and variables in its head's `#` places.

tests_clause(Space, Tests, Clause) :-
    maplist(arg(2), Tests, Components),
    maplist(component_part, Components, Parts),
    parts_clause(Space, _, Parts, Clause).

%!  enumerable_place(+Space, -Indicator, -Place) is nondet.
%
%   Called with argument number Place unbound, the predicate Indicator has been
%   seen to give its constants.

enumerable_place(Space, Indicator, Place) :-
    arg(Number, Space.modes, Mode),
    remembered(Space, constants(Number), given, fail),
    mode_indicator(Mode, Indicator),
    mode_schema(Mode, Schema),
    arg(Place, Schema, #(_)).
