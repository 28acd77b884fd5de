:- module(anlam_finite_domain,
          [ with_integer_paths/3        % +Program, +Body0, -Body
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../logic/clause').

/** <module> Plain arithmetic for constraints whose variables are known

`X #< Y` on two integers takes twenty times as long as `X < Y`. consult/1 lets
library(clpfd) put a test for integers in front, but that calls the library's
private predicates, and an exported background must load in any version.
*/

%!  with_integer_paths(+Program, +Body0, -Body) is det.
%
%   Body has the answers of Body0.

with_integer_paths(Program, Body0, Body) :-
    (   \+ current_predicate(Program:'#='/2)
    ->  Body = Body0
    ;   compound(Body0),
        compound_name_arguments(Body0, Name, [Left0, Right0]),
        memberchk(Name, [',', ;, ->])
    ->  maplist(with_integer_paths(Program), [Left0, Right0], Parts),
        Body =.. [Name|Parts]
    ;   arithmetic(Body0, Tests, Goal),
        predicate_property(Program:Body0, imported_from(clpfd))
    ->  literals_body(Tests, Test),
        Body = ( Test -> Goal ; Body0 )
    ;   Body = Body0
    ).

arithmetic(Constraint, Tests, Goal) :-
    compound(Constraint),
    compound_name_arguments(Constraint, Name, [Left, Right]),
    memberchk(Name-Comparison, ['#='-(=:=), '#\\='-(=\=), '#<'-(<), '#>'-(>), '#=<'-(=<), '#>='-(>=)]),
    polynomial(Left - Right),
    (   Name == '#=',
        select(Result, [Left, Right], [Expression]),
        var(Result)
    ->  integer_tests(Expression, Known),
        Tests = [( var(Result) -> true ; integer(Result) )|Known],
        Goal = (Result is Expression)
    ;   integer_tests(Constraint, Tests),
        Goal =.. [Comparison, Left, Right]
    ).

polynomial(Term) :-
    (   compound(Term)
    ->  compound_name_arguments(Term, Operator, [Left, Right]),
        memberchk(Operator, [+, -, *]),
        maplist(polynomial, [Left, Right])
    ;   once(( var(Term) ; integer(Term) ))
    ).

integer_tests(Term, Tests) :-
    term_variables(Term, Variables),
    maplist(integer_test, Variables, Tests).

integer_test(Variable, integer(Variable)).
