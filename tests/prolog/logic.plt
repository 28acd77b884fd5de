% The logic of generalisation: worked examples, and laws on random clauses.

:- use_module('../../prolog/anlam').
:- use_module('../../prolog/anlam/logic/clause').

:- begin_tests(logic).

random_term(Variables, Depth, Term) :-
    random_between(1, 10, Draw),
    (   Draw =< 6
    ->  random_member(Term, Variables)
    ;   ( Draw =< 9 ; Depth =:= 0 )
    ->  random_member(Term, [a, b])
    ;   Deeper is Depth - 1,
        random_term(Variables, Deeper, Argument),
        Term = f(Argument)
    ).

random_literal(Variables, Names, Literal) :-
    random_member(Name/Arity, Names),
    length(Arguments, Arity),
    maplist(random_term(Variables, 1), Arguments),
    Literal =.. [Name|Arguments].

random_clause(Head, Most, Clause) :-
    length(Variables, 3),
    random_literal(Variables, [Head], Atom),
    random_between(0, Most, Length),
    length(Literals, Length),
    maplist(random_literal(Variables, [q/2, r/1, s/2]), Literals),
    clause_head_literals(Clause, Atom, Literals).

% Goal holds for each of the Cases, of which there are enough to mean something.
law(Cases, Goal) :-
    findall(Outcome, ( between(1, 300, Seed), set_random(seed(Seed)), limit(5, Cases), ( Goal -> Outcome = holds ; Outcome = Goal ) ), Outcomes),
    exclude(==(holds), Outcomes, Broken),
    assertion(Broken == []),
    length(Outcomes, Count),
    assertion(Count >= 30).

naively_subsumes(General, Specific) :-
    \+ \+ ( copy_term(General, Copy),
            numbervars(Specific, 0, _),
            clause_head_literals(Specific, Head, Targets),
            clause_head_literals(Copy, Head, Literals),
            subset_by_unification(Literals, Targets)
          ).

subset_by_unification([], _).
subset_by_unification([Literal|Literals], Targets) :-
    member(Literal, Targets),
    subset_by_unification(Literals, Targets).

resolves_to(Clause1, Clause2, Input) :-
    resolvent(Clause1, Clause2, Resolvent),
    subsumes_clause(Resolvent, Input),
    !.

test(substitution, Substitution == [X = a, Y = Z]) :-
    subsumes_clause((p(X) :- q(X, Y)), (p(a) :- r(b), q(a, Z)), Substitution).

test(subsumption_is_what_backtracking_finds) :-
    law(( random_clause(p/1, 2, General), random_clause(p/1, 7, Specific) ),
        ( subsumes_clause(General, Specific) -> naively_subsumes(General, Specific) ; \+ naively_subsumes(General, Specific) )).

% An odd cycle does not fit a graph with two sides. Backtracking would try 6^30 walks.
test(thirty_literals, Result-Fits == (!)-no) :-
    length([First|Others], 31),
    append(Others, [First], Next),
    maplist([X, Y, e(X, Y)]>>true, [First|Others], Next, Cycle),
    findall(Edge, ( between(1, 6, L), between(7, 12, R), member(Edge, [e(L, R), e(R, L)]) ), Graph),
    clause_head_literals(General, p, Cycle),
    clause_head_literals(Specific, p, Graph),
    call_with_inference_limit(( subsumes_clause(General, Specific) -> Fits = yes ; Fits = no ), 50 000 000, Result).

test(reduction_of_a_clause, Reduced =@= (p(A) :- q(A, B), r(B))) :-
    reduce_clause((p(X) :- q(X, Y), q(X, _), r(Y)), Reduced).

test(reduction_keeps_equivalence_and_leaves_nothing_spare) :-
    law(( random_clause(p/1, 6, Clause), reduce_clause(Clause, Reduced) ),
        ( equivalent_clauses(Clause, Reduced),
          clause_head_literals(Reduced, Head, Literals),
          \+ ( select(_, Literals, Fewer), clause_head_literals(Shorter, Head, Fewer), naively_subsumes(Reduced, Shorter) )
        )).

test(lgg_of_terms, General =@= f(X, X, c, g(_))) :-
    lgg_terms(f(a, a, c, g(a)), f(b, b, c, g(d)), General).

test(lgg_needs_one_sign, fail) :-
    lgg_literals(p(a), \+ p(a), _).

test(lgg_subsumes_its_inputs) :-
    law(( random_clause(p/2, 4, One), random_clause(p/2, 4, Other), lgg_clauses(One, Other, General) ),
        ( subsumes_clause(General, One), subsumes_clause(General, Other) )).

test(lgg_is_least) :-
    law(( random_clause(p/1, 6, One), random_clause(p/1, 6, Other), lgg_clauses(One, Other, Least),
          between(1, 30, _), random_clause(p/1, 2, General), General = (_ :- _),
          subsumes_clause(General, One), subsumes_clause(General, Other)
        ),
        subsumes_clause(General, Least)).

test(rlgg_of_two_daughters) :-
    rlgg(daughter(eda, ali), daughter(naz, oya), [parent(ali, eda), parent(oya, naz), female(eda), female(naz)], Clause),
    equivalent_clauses(Clause, (daughter(A, B) :- parent(B, A), female(A))).

test(derivation, Last =@= nat(s(s(z)))) :-
    derivation([nat(z), (nat(s(X)) :- nat(X))], nat(s(s(z))), resolved(Last, _, resolved(_, _, given(_)))).

test(flattening_is_undone_by_resolution) :-
    law(( random_clause(p/2, 3, Clause), flatten_clause(Clause, Flat, Definitions) ),
        ( forall(( ( clause_head_literals(Flat, Goal, _) ; clause_goal(Flat, Goal) ), arg(_, Goal, Argument) ), var(Argument)),
          unflatten_clause(Flat, Definitions, Back),
          Back =@= Clause
        )).

test(absorption_finds_recursion, true) :-
    absorption(member(X, [X|_]), member(Y, [_, Y|_]), Clause),
    Clause =@= (member(A, [_|B]) :- member(A, B)),
    !.

test(absorption_inverts_resolution) :-
    law(( random_clause(t/1, 1, Arm), random_clause(p/2, 5, Foot), absorption(Arm, Foot, Other) ),
        resolves_to(Arm, Other, Foot)).

test(identification_inverts_resolution) :-
    law(( random_clause(p/1, 2, Arm), random_clause(p/1, 5, Foot), identification(Arm, Foot, Other) ),
        resolves_to(Other, Arm, Foot)).

test(truncation_subsumes_its_inputs) :-
    law(( length(Clauses, 3), maplist(random_clause(p/2, 3), Clauses), truncation(Clauses, General) ),
        maplist(subsumes_clause(General), Clauses)).

gives_back(Definition, User, Input) :-
    resolvent(Definition, User, Resolvent),
    Resolvent =@= Input,
    !.

test(intra_construction_gives_its_inputs_back) :-
    law(( length(Clauses, 2), maplist(random_clause(p/1, 3), Clauses), intra_construction(Clauses, new, [User|Definitions]) ),
        maplist([Definition, Input]>>gives_back(Definition, User, Input), Definitions, Clauses)).

test(inter_construction_gives_its_inputs_back) :-
    law(( random_clause(p/1, 5, One), random_clause(t/2, 5, Other), inter_construction([One, Other], new, [Definition|Users]) ),
        maplist(gives_back(Definition), Users, [One, Other])).

:- end_tests(logic).
