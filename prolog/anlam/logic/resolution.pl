:- module(anlam_resolution,
          [ resolvent/3,                % +Clause1, +Clause2, -Resolvent
            derivation/3,               % +Clauses, +Goal, -Tree
            derivation/4,               % +Clauses, +Goal, +Steps, -Tree
            flatten_clause/3,           % +Clause, -Flat, -Definitions
            unflatten_clause/3          % +Flat, +Definitions, -Clause
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(clause).
:- use_module(subsumption).

/** <module> Resolution, and flattening

One step of resolution takes `q :- A` and `p :- q, B` to `p :- A, B`.
*/

%!  resolvent(+Clause1, +Clause2, -Resolvent) is nondet.
%
%   Resolvent is Clause2 with one body literal replaced by the body of Clause1,
%   whose head unifies with it. Neither clause is bound.

resolvent(Clause1, Clause2, Resolvent) :-
    resolvent_at(_, Clause1, Clause2, Resolvent).

resolvent_at(Before, Clause1, Clause2, Resolvent) :-
    copy_term(Clause1, Definition),
    copy_term(Clause2, User),
    clause_head_literals(Definition, Defined, Body),
    clause_head_literals(User, Head, Literals0),
    append(Before, [Literal|After], Literals0),
    unify_with_occurs_check(Literal, Defined),
    append([Before, Body, After], Literals),
    clause_head_literals(Resolvent, Head, Literals).

%!  derivation(+Clauses, +Goal, -Tree) is semidet.
%!  derivation(+Clauses, +Goal, +Steps, -Tree) is semidet.
%
%   Tree is a shortest way, in at most Steps (8) steps of resolution, from
%   Clauses to a clause that subsumes the clause Goal. It is `given(Clause)` or
%   `resolved(Resolvent, Tree1, Tree2)`.

derivation(Clauses, Goal, Tree) :-
    derivation(Clauses, Goal, 8, Tree).

derivation(Clauses, Goal, Most, Tree) :-
    frozen_copy(Goal, Frozen, _),
    clause_head_literals(Frozen, Head, Assumed),
    between(0, Most, Steps),
    member(Top, Clauses),
    copy_term(Top, Instance),
    clause_head_literals(Instance, Head, Literals),
    length(Used, Steps),
    refuted(Literals, 0, Clauses, Assumed, Used),
    !,
    foldl(step, Used, given(Top), Tree).

% Used has Position-Clause for each step; literals that Goal assumes are passed over.
refuted([], _, _, _, []).
refuted([Literal|Literals], Passed, Clauses, Assumed, Used) :-
    member(Literal, Assumed),
    Next is Passed + 1,
    refuted(Literals, Next, Clauses, Assumed, Used).
refuted([Literal|Literals], Passed, Clauses, Assumed, [Passed-Clause|Used]) :-
    member(Clause, Clauses),
    copy_term(Clause, Copy),
    clause_head_literals(Copy, Head, Body),
    unify_with_occurs_check(Literal, Head),
    append(Body, Literals, Goals),
    refuted(Goals, Passed, Clauses, Assumed, Used).

step(Passed-Clause, Tree, resolved(Resolvent, given(Clause), Tree)) :-
    arg(1, Tree, Last),
    length(Before, Passed),
    resolvent_at(Before, Clause, Last, Resolvent).

%!  flatten_clause(+Clause, -Flat, -Definitions) is det.
%
%   Flat has no function symbols and no constants: each is a new variable, and a
%   literal that says what it is. Definitions are the facts for those literals.
%
%       ?- flatten_clause(member(X, [X|_]), Flat, Definitions).
%       Flat = (member(X, _L) :- is_cons(X, _, _L)),
%       Definitions = [is_cons(_A, _B, [_A|_B])].

flatten_clause(Clause, Flat, Definitions) :-
    clause_head_literals(Clause, Head0, Literals0),
    foldl(flat_literal, [Head0|Literals0], [Head|Literals], [], Last),
    reverse(Last, Named),
    maplist(arg(3), Named, Extra),
    append(Extra, Literals, Body),
    clause_head_literals(Flat, Head, Body),
    foldl(add_definition, Named, [], Reversed),
    reverse(Reversed, Definitions).

flat_literal(Literal0, Literal, Named0, Named) :-
    (   Literal0 = (\+ Body0)
    ->  literals_body(Inner0, Body0),
        foldl(flat_literal, Inner0, Inner, Named0, Named),
        literals_body(Inner, Body),
        Literal = (\+ Body)
    ;   Literal0 =.. [Name|Arguments0],
        foldl(flat_term, Arguments0, Arguments, Named0, Named),
        Literal =.. [Name|Arguments]
    ).

flat_term(Term, Variable, Named0, Named) :-
    (   var(Term)
    ->  Variable = Term, Named = Named0
    ;   member(named(Other, Variable, _), Named0), Other == Term
    ->  Named = Named0
    ;   Term =.. [Symbol|Arguments0],
        foldl(flat_term, Arguments0, Arguments, Named0, Named1),
        symbol_predicate(Symbol, Name),
        append(Arguments, [Variable], All),
        Literal =.. [Name|All],
        Named = [named(Term, Variable, Literal)|Named1]
    ).

symbol_predicate('[|]', is_cons) :- !.
symbol_predicate([], is_nil) :- !.
symbol_predicate(Symbol, Name) :-
    format(atom(Name), 'is_~q', [Symbol]).

add_definition(named(Term, _, Literal), Definitions0, Definitions) :-
    Term =.. [Symbol|Arguments],
    same_length(Arguments, Fresh),
    General =.. [Symbol|Fresh],
    functor(Literal, Name, _),
    append(Fresh, [General], All),
    Definition =.. [Name|All],
    (   member(Known, Definitions0), Known =@= Definition
    ->  Definitions = Definitions0
    ;   Definitions = [Definition|Definitions0]
    ).

%!  unflatten_clause(+Flat, +Definitions, -Clause) is semidet.
%
%   Clause is Flat with the literals that Definitions define resolved away.

unflatten_clause(Flat, Definitions, Clause) :-
    (   member(Definition, Definitions),
        resolvent(Definition, Flat, Resolvent)
    ->  unflatten_clause(Resolvent, Definitions, Clause)
    ;   Clause = Flat
    ).
