% What FOIL learns, on tasks whose answers are known.

:- use_module(support).
:- use_module('../../prolog/anlam').
:- use_module('../../prolog/anlam/learn/description').
:- use_module('../../prolog/anlam/learn/score').

:- begin_tests(foil).

test(grandparent, Clauses =@= [(grandparent(A, B) :- parent(A, C), parent(C, B))]) :-
    project_task('examples/family', Task),
    learned(Task, [algorithm(foil)], Clauses).

reachability([(can_reach(A, B) :- linked_to(A, B)), (can_reach(C, D) :- linked_to(C, E), can_reach(E, D))]).

test(reachability, Clauses-Tabled =@= Expected-[]) :-
    reachability(Expected),
    project_task('examples/reachability', Task),
    learn(Task, Theory),
    theory_clauses(Theory, Clauses),
    get_dict(tabled, Theory, Tabled).

% On a cycle the recursive clause alone explains each example by another.
test(reachability_with_a_cycle, Clauses-Tabled-Errors =@= Expected-[can_reach/2]-0) :-
    reachability(Expected),
    Edges = [1-2, 2-3, 3-4, 4-1, 5-1, 6-5, 7-8, 8-9, 9-10, 10-11, 11-7],
    vertices_edges_to_ugraph([], Edges, Graph),
    transitive_closure(Graph, Closure),
    findall(linked_to(X, Y), member(X-Y, Edges), Links),
    findall(can_reach(X, Y), ( member(X-Ys, Closure), member(Y, Ys) ), Positives),
    findall(can_reach(X, Y), ( member(X-Ys, Closure), between(1, 11, Y), \+ memberchk(Y, Ys) ), Negatives),
    text_task([":- modeh(1, can_reach(+n, +n)). :- modeb(*, linked_to(+n, -n)). :- modeb(*, can_reach(+n, +n))."|Links],
              Positives, Negatives, Task),
    learn(Task, Theory),
    theory_clauses(Theory, Clauses),
    theory{tabled: Tabled, score: Score} :< Theory,
    score{fp: FP, fn: FN} :< Score,
    Errors is FP + FN.

% Boxes 1 to 60 hold up to three balls, whose colour and weight follow from their numbers.
boxes(Concept, Task) :-
    findall(Fact,
            ( between(1, 60, Box), between(1, 3, Place), Box mod (Place + 2) > 0,
              Ball is Box * 10 + Place,
              Index is (Box * Box + Place * Box // 3) mod 3, nth0(Index, [red, green, blue], Colour),
              Weight is (Box * 7 + Place * 3) mod 10,
              member(Fact, [holds(Box, Ball), colour(Ball, Colour), weight(Ball, Weight)])
            ),
            Facts),
    findall(good(Box), between(1, 60, Box), All),
    partition([good(Box)]>>call(Concept, Facts, Box), All, Positives, Negatives),
    text_task([ ":- modeh(1, good(+box)). :- modeb(*, holds(+box, -ball)). :- modeb(1, colour(+ball, #colour)).",
                ":- modeb(1, weight(+ball, -weight)). :- modeb(1, at_least(+weight, #weight)).",
                "at_least(X, Y) :- X >= Y."
              | Facts
              ], Positives, Negatives, Task).

no_red(Facts, Box) :-
    \+ ( member(holds(Box, Ball), Facts), memberchk(colour(Ball, red), Facts) ).

heavy_blue(Facts, Box) :-
    member(holds(Box, Ball), Facts),
    memberchk(colour(Ball, blue), Facts),
    memberchk(weight(Ball, Weight), Facts),
    Weight >= 5,
    !.

test(negated_component, Clauses =@= [(good(A) :- \+ (holds(A, B), colour(B, red)))]) :-
    boxes(no_red, Task),
    learned(Task, [], Clauses).

test(negation_can_be_turned_off, throws(error(anlam(no_clause(_, _)), _))) :-
    boxes(no_red, Task),
    learned(Task, [negation(false), noise(0), clauselength(3)], _).

test(four_literals_about_one_new_variable, Sorted =@= [at_least(W, 5), colour(B, blue), holds(_, B), weight(B, W)]) :-
    boxes(heavy_blue, Task),
    learned(Task, [], [(_ :- Body)]),
    comma_list(Body, Literals),
    msort(Literals, Sorted).

test(ordered_list_ends_with_the_commonest_class,
     Clauses =@= [(kind(A, fish) :- has(A, gills)), (kind(B, bird) :- has(B, feathers)), kind(_, mammal)]) :-
    findall(Example-has(Id, Mark),
            ( member(Kind-Mark-Count, [mammal-fur-9, bird-feathers-4, fish-gills-6]),
              between(1, Count, Number), atom_concat(Kind, Number, Id), Example = kind(Id, Kind)
            ),
            Pairs),
    pairs_keys_values(Pairs, Examples, Facts),
    text_task([":- modeh(1, kind(+animal, #kind)). :- modeb(*, has(+animal, #mark))."|Facts], Examples, [], Task),
    learn(Task, Theory, [ordered(true)]),
    theory_clauses(Theory, Clauses),
    assertion(theory_covers(Task, Theory, kind(fish1, fish))),
    assertion(\+ theory_covers(Task, Theory, kind(fish1, mammal))),
    assertion(theory_answers(Task, Theory, kind(bird1, _), [kind(bird1, bird)])).

% Pointing out 2 of 8 things takes log2(9) + log2(28) bits.
test(bits_to_list_examples, true(abs(Bits - 7.9773) < 0.001)) :-
    subset_bits(8, 2, Bits).

test(encoding_length_stop) :-
    Judge = judge{size: 8, part_bits: 4},
    assertion(within_encoding_length(Judge, 2, 2)),
    assertion(\+ within_encoding_length(Judge, 2, 3)).

test(same_theory_on_every_run, First == Second) :-
    maplist([Text]>>( boxes(heavy_blue, Task), learn(Task, Theory, [lookahead(3), grow(0)]), theory_text(Theory, Text) ),
            [First, Second]).

test(proof_tree, Text == "can_reach(a, c)\n  linked_to(a, b)\n  can_reach(b, c)\n    linked_to(b, c)") :-
    project_task('examples/reachability', Task),
    learn(Task, Theory),
    explain(Task, Theory, can_reach(a, c), Proof),
    proof_text(Proof, Text),
    assertion(\+ explain(Task, Theory, can_reach(c, a), _)).

% Were rest/2 taken for a comparison, only 16 of its 50 constants would be tried.
test(code_that_gives_a_number_gives_them_all, [forall(between(20, 24, Rest)), Clauses =@= [(t(A) :- rest(A, Rest))]]) :-
    findall(t(N), between(1, 200, N), Examples),
    partition({Rest}/[t(N)]>>( N mod 50 =:= Rest ), Examples, Positives, Negatives),
    text_task([":- modeh(1, t(+n)). :- modeb(1, rest(+n, #n)).", "rest(N, R) :- R is N mod 50."], Positives, Negatives, Task),
    learned(Task, [], Clauses).

:- end_tests(foil).
