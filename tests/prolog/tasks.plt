% Aleph's and FOIL's tasks keep their meaning.

:- use_module(support).
:- use_module('../../prolog/anlam').
:- use_module('../../prolog/anlam/logic/clause').

:- begin_tests(tasks).

family(Extra, Task) :-
    project_task('examples/family', Family),
    findall(Fact, ( member(Fact, [parent(_, _), female(_)]), call(Family.program:Fact) ), Facts),
    append(Extra, Facts, Background),
    text_task([ ":- modeh(1, grandparent(+person, +person)). :- modeb(*, parent(+person, -person)).",
                ":- modeb(1, female(+person))."
              | Background
              ], Family.positives, Family.negatives, Task).

grandparent([(grandparent(A, B) :- parent(A, C), parent(C, B))]).

test(progol, [forall(member(Path, ['examples/family', 'examples/reachability'])), Clauses =@= Expected]) :-
    project_task(Path, Task),
    learned(Task, [], Expected),
    learned(Task, [algorithm(progol)], Clauses).

test(positives_alone, [forall(member(Algorithm, [foil, progol])), Clauses =@= Rule]) :-
    grandparent(Rule),
    family([], Task),
    get_dict(positives, Task, [_, _, _|Most]),
    put_dict(_{positives: Most, negatives: []}, Task, Alone),
    learned(Alone, [algorithm(Algorithm)], Clauses).

test(settings_of_aleph_alone_share_one_warning) :-
    warnings(family([":- set(verbosity, 0). :- set(search, heuristic). :- commutative(parent/2)."], _), [Warning]),
    mentions(Warning, ["verbosity, search, commutative/1"]).

test(one_layer_is_too_few) :-
    family([":- set(i, 1). :- set(noise, 0). :- set(minpos, 8)."], Task),
    refusal(learn(Task, _), Text),
    mentions(Text, ["i 1"]).

test(prune, [forall(member(Algorithm, [foil, progol])), Clauses =@= [(grandparent(A, B) :- begot(A, C), begot(C, B))]]) :-
    family([ ":- modeb(*, begot(+person, -person)). begot(X, Y) :- parent(X, Y).",
             "prune((_ :- Body)) :- sub_term(Goal, Body), nonvar(Goal), Goal = parent(_, _)."
           ], Task),
    learned(Task, [algorithm(Algorithm)], Clauses).

test(constraint_on_the_hypothesis) :-
    family(["false :- hypothesis(_, Body, _), \\+ ( sub_term(Goal, Body), nonvar(Goal), Goal = female(_) )."], Task),
    learned(Task, [], Clauses),
    Clauses = [_|_],
    forall(member(Clause, Clauses), clause_goal(Clause, female(_))).

test(constraint_on_what_follows, Covered == []) :-
    family(["false :- grandparent(baran, _)."], Task),
    learn(Task, Theory),
    assertion(theory_covers(Task, Theory, grandparent(ayla, gizem))),
    theory_answers(Task, Theory, grandparent(baran, gizem), Covered).

% Parcels 1 to 400 weigh their number. Those from 138 on are heavy, but for the Flipped.
parcels(Flipped, Task) :-
    findall(weight(P, P), between(1, 400, P), Facts),
    findall(heavy(P), between(1, 400, P), All),
    partition([heavy(P)]>>( memberchk(P, Flipped) -> P < 138 ; P >= 138 ), All, Positives, Negatives),
    text_task([ ":- modeh(1, heavy(+parcel)). :- modeb(1, weight(+parcel, -kg)). :- modeb(1, +kg >= #kg)."
              | Facts
              ], Positives, Negatives, Task).

test(threshold_between_two_quantiles, Clauses =@= [(heavy(A) :- weight(A, B), B >= 138)]) :-
    parcels([], Task),
    learned(Task, [], Clauses).

test(noise_is_not_fitted, Count == 1) :-
    parcels([7, 55, 90, 201, 260, 333, 390], Task),
    learned(Task, [], Clauses),
    length(Clauses, Count).

test(stated_bounds_are_obeyed, forall(member(Options, [[noise(0), minpos(30)], [minacc(1.0), minpos(30)], [minscore(30), noise(0)]]))) :-
    parcels([7, 55, 90, 201, 260, 333, 390], Task),
    learn(Task, Theory, Options),
    get_dict(rules, Theory, Rules),
    forall(member(rule(_, Right, Wrong), Rules), ( Right >= 30, Wrong =:= 0 )).

test(every_evalfn_finds_the_rule,
     [forall(member(Name, [mestimate, laplace, coverage, compression, wracc, auto_m])), Clauses =@= Rule]) :-
    grandparent(Rule),
    family([], Task),
    learned(Task, [evalfn(Name)], Clauses).

test(no_time_gives_no_theory) :-
    family([], Task),
    refusal(learn(Task, _, [time_limit(0)]), Text),
    mentions(Text, ["time_limit"]).

test(one_file_dialect, Clauses =@= [(flies(A) :- winged(A))]) :-
    text_task([ ":- use_module(library(aleph)). :- aleph. :- mode(1, flies(+a)). :- mode(1, winged(+a)).",
                ":- begin_bg. winged(bat). winged(hen). :- end_bg.",
                ":- begin_in_pos. flies(bat). flies(hen). :- end_in_pos.",
                ":- begin_in_neg. flies(cat). flies(eel). :- end_in_neg."
              ], [], [], Task),
    learned(Task, [], Clauses).

test(an_output_that_nothing_binds_is_a_class, Clauses =@= [(kind(A, bird) :- has(A, wings)), (kind(B, fish) :- has(B, fins))]) :-
    text_task([":- modeh(1, kind(+a, -kind)). :- modeb(1, has(+a, #part)). has(hen, wings). has(owl, wings). has(eel, fins)."],
              [kind(hen, bird), kind(owl, bird), kind(eel, fish)], [], Task),
    learned(Task, [], Clauses).

test(structured_examples, Clauses =@= [(loud(A) :- member(B, A), horn(B))]) :-
    text_task([ ":- modeh(1, loud(+train)). :- modeb(*, member(-car, +train)). :- modeb(1, horn(+car)).",
                horn(car(_, horn))
              ],
              [loud([car(1, horn)]), loud([car(1, bell), car(2, horn)]), loud([car(2, horn), car(3, none)])],
              [loud([]), loud([car(1, bell)]), loud([car(2, none), car(3, bell)])], Task),
    learned(Task, [], Clauses).

test(own_version_of_an_iso_built_in, Clauses =@= [(tall(A) :- user_length(A, long))]) :-
    text_task([ ":- modeh(1, tall(+t)). :- modeb(1, length(+t, #size)).",
                "length(oak, long). length(fir, long). length(box, short). length(yew, X) :- length(box, X)."
              ], [tall(oak), tall(fir)], [tall(box), tall(yew)], Task),
    learned(Task, [], Clauses),
    get_dict(program, Task, Program),
    assertion(Program:user_length(yew, short)).

foil_task(Lines, Task) :-
    atomic_list_concat(Lines, '\n', Text),
    sources_task([foil(text('t.d', Text))], [], Task).

test(foil_file, Clauses-Counts =@= [(big(A, B) :- user_less(B, A))]-[3, 6, 1, 1]) :-
    foil_task([ 'N: 1, 2,', '   3.', '', 'big(N, N)', '2,1', '3,1', '3,2', '.',
                '*<(N,N)', '1,2', '1,3', '2,3', '.', '', big, '3,1: +', '1, 3 :-', '.'
              ], Task),
    learned(Task, [], Clauses),
    test_task(Task, Tests),
    task{positives: P, negatives: N} :< Task,
    task{positives: TestP, negatives: TestN} :< Tests,
    maplist(length, [P, N, TestP, TestN], Counts).

test(foil_missing_value_passes_no_test, Clauses =@= [(hot(A) :- is_above(A, 12))]) :-
    foil_task(['T: continuous.', '', 'hot(T)', '30', '25.5', '28.', ;, '?', '.5', '12', '.'], Task),
    warnings(learned(Task, [], Clauses), []).

test(foil_faults, forall(member(Lines-Parts,
                                [ ['N: a, b.', '', 'p(N)', 'c', '.']-["t.d:4", "c is not a constant"],
                                  ['N: a, b.', '', 'p(M)', 'a', '.']-["t.d:3", "no type M"],
                                  ['N: a, b.', '', 'p(N,N)', 'a', '.']-["t.d:4", "2 values", "found 1"],
                                  ['N: a, b.', '', 'p(N)', 'a', '*q(N)', 'a', '.']-["t.d:5", "full stop"],
                                  ['N: a, b.', '', 'p(N)', 'a', '.', '', p, a]-["t.d:8", "test case"]
                                ]))) :-
    refusal(foil_task(Lines, _), Text),
    mentions(Text, Parts).

test(folds_share_out_the_examples, Sizes-Sorted == [4-12, 4-12, 3-13, 3-13]-All) :-
    project_task('examples/family', Task),
    task_folds(Task, 4, Folds),
    findall(P-N, ( member(Ps-Ns, Folds), length(Ps, P), length(Ns, N) ), Unsorted),
    sort(0, @>=, Unsorted, Sizes),
    findall(E, ( member(Ps-Ns, Folds), ( member(E, Ps) ; member(E, Ns) ) ), Dealt),
    msort(Dealt, Sorted),
    task{positives: Positives, negatives: Negatives} :< Task,
    append(Positives, Negatives, Examples),
    msort(Examples, All).

:- end_tests(tasks).
