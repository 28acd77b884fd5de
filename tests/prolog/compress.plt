% Compression keeps every answer, and the order of ordered rules.

:- use_module(support).
:- use_module('../../prolog/anlam').
:- use_module('../../prolog/anlam/logic/clause').

:- begin_tests(compress).

clauses_theory(Clauses, Ordered, theory{rules: Rules, ordered: Ordered, tabled: []}) :-
    findall(rule(Clause, 1, 0), member(Clause, Clauses), Rules).

test(words_become_a_class, Rules =@= [ rule((s(T, drink) :- object(T, O), class_1(L), lemma(O, L)), 3, 0),
                                       rule(s(_, other), 1, 0),
                                       rule(class_1(tea), unknown, unknown),
                                       rule(class_1(milk), unknown, unknown),
                                       rule(class_1(soup), unknown, unknown)
                                     ]) :-
    findall((s(X, drink) :- object(X, Y), lemma(Y, Word)), member(Word, [tea, milk, soup]), Clauses, [s(_, other)]),
    clauses_theory(Clauses, true, Theory),
    compress(Theory, Shorter),
    get_dict(rules, Shorter, Rules).

random_rule((s(X, Class) :- Body)) :-
    random_member(Class, [a, a, a, b]),
    random_member(Colour, [red, green, blue]),
    random_member(Link, [left(X, Y), right(X, Y)]),
    random_member(Last, [[], [], [big(Y)], [\+ big(X)], [\+ (left(Y, Z), colour(Z, Colour))]]),
    literals_body([thing(X), Link, colour(Y, Colour)|Last], Body).

random_world(Task) :-
    findall(Fact,
            ( between(1, 25, X),
              (   Fact = thing(X)
              ;   member(Name, [left, left, right]), random_between(1, 25, Y), Fact =.. [Name, X, Y]
              ;   random_member(Colour, [red, green, blue, grey]), Fact = colour(X, Colour)
              ;   maybe, Fact = big(X)
              )
            ),
            Facts),
    text_task([":- modeh(1, s(+thing, #class))."|Facts], [], [], Task).

test(same_answers, [forall(member(Ordered, [true, false])), Changed == []]) :-
    findall(Seed-Saved-Same,
            ( between(1, 25, Seed),
              set_random(seed(Seed)),
              random_world(Task),
              length(Clauses, 8),
              maplist(random_rule, Clauses),
              clauses_theory(Clauses, Ordered, Theory),
              compress(Theory, Shorter),
              maplist(theory_size, [Theory, Shorter], [Before, After]),
              Saved is Before - After,
              maplist([Which, Sorted]>>( theory_answers(Task, Which, s(_, _), All), msort(All, Sorted) ), [Theory, Shorter], [Old, New]),
              ( Old == New, Old \== [] -> Same = true ; Same = false )
            ),
            Results),
    assertion(forall(member(_-Saved-_, Results), Saved > 0)),
    findall(Seed, member(Seed-_-false, Results), Changed).

:- end_tests(compress).
