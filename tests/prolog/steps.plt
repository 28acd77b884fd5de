:- use_module(support).
:- use_module('../../prolog/anlam/repl').
:- use_module('../../prolog/anlam/aleph').

:- begin_tests(steps).

printed(Goal, Text) :-
    with_output_to(string(Text), Goal).

example_path(Name, Path) :-
    module_property(test_support, file(Here)),
    file_directory_name(Here, Folder),
    atomic_list_concat([Folder, '../../examples', Name], /, Path).

begin(Name) :-
    example_path(Name, Path),
    printed(load(Path), _).

small(Task) :-
    text_task([":- modeh(1, p(+t)).", ":- modeb(*, q(+t, -u)).", q(a, 1), q(a, 2), q(a, 3), q(c, 1)],
              [p(a), p(b)], [p(c), p(d), p(e), p(f)], Task).

theory_of(Clauses, theory{rules: Rules, ordered: false, tabled: []}) :-
    findall(rule(Clause, unknown, unknown), member(Clause, Clauses), Rules).

% From 2 of 6 to 1 of 2 examples, or to 3 of 4 bindings; one positive is kept either way.
test(gain_by_examples_and_by_bindings) :-
    small(Task),
    theory_of([], Theory),
    clause_refinements(Task, Theory, p(_), counts(2-4, 2-4), [refinement(Clause, Counts, ByExamples, ByBindings)]),
    assertion(Clause =@= (p(X) :- q(X, _))),
    assertion(Counts == counts(1-1, 3-1)),
    assertion(abs(ByExamples - log(1.5) / log(2)) < 1.0e-9),
    assertion(abs(ByBindings - log(2.25) / log(2)) < 1.0e-9).

test(the_bottom_clause_of_an_unlisted_example, Clause =@= (p(X) :- q(X, _))) :-
    small(Task),
    theory_of([], Theory),
    example_bottom(Task.put(negatives, [p(d)]), Theory, p(c), Clause).

test(no_example_explains_itself, Positives == []) :-
    small(Task),
    theory_of([], Theory),
    clause_examples(Task, Theory, (p(X) :- p(X)), Positives, _).

test(the_furthest_literal_is_the_one_that_fails) :-
    small(Task),
    theory_of([p(z), (p(X) :- q(X, Y), Y > 2, q(c, Y)), (p(X) :- missing(X))], Theory),
    warnings(example_failures(Task, Theory, p(a), Failures), _),
    maplist(arg(3), Failures, Whys),
    assertion(Whys == [head, literal([[q(a, 3), 3 > 2]-q(c, 3)]), fault([]-missing(a))]).

test(blame_goes_below_the_clause_that_was_used_first, Number-Instance == 2-(p(d) :- true_of(d))) :-
    text_task([":- modeh(1, p(+t)).", ":- modeb(*, next(+t, -t)).", next(c, d), true_of(d)],
              [p(a)], [p(c), p(d)], Task),
    theory_of([(p(X) :- next(X, Y), p(Y)), (p(X) :- true_of(X))], Theory),
    blamed_clause(Task, Theory, p(c), Number, Instance).

test(editing_scores_again) :-
    begin(family),
    printed(add((grandparent(X, _) :- parent(X, _))), Added),
    assertion(mentions(Added, ["14 of 14 positives and 38 of 50"])),
    printed(edit(1, (grandparent(X, Y) :- parent(X, Z), parent(Z, Y))), Edited),
    assertion(mentions(Edited, ["14 of 14 positives and 0 of 50"])),
    assertion(findall(Who, ask(grandparent(Who, onur)), [can, elif])),
    printed(drop(1), Dropped),
    assertion(mentions(Dropped, ["0 of 14 positives"])).

test(slips_get_one_message, forall(member(Goal-Words,
        [ drop(1)-"no clause 1", add(3)-"expected a clause", add(atom(_))-"built into", covers(other(_))-"no head mode",
          why(grandparent(_, can))-"without variables", set(bean, 1)-"did you mean beam", load(a/b)-"in quotes",
          blame(grandparent(can, onur))-"is a positive", draw(forest, 'x.dot')-"expected search",
          draw(v(a, (b :- a), c), 'x.dot')-"resolve to c", draw(search([algorithm(mis)]), 'x.dot')-"no search",
          draw(proof(grandparent(can, onur)), 'x.dot')-"not covered", reduce-"no bottom clause",
          addhyp-"no hypothesis", sat(15)-"has 14", show(all)-"one of theory", test(x, yes, _, _)-"noshow"
        ]))) :-
    begin(family),
    refusal(Goal, Text),
    assertion(mentions(Text, [Words])).

test(a_task_file_is_not_overwritten) :-
    tmp_file_stream(File, Stream, [extension(pl)]),
    format(Stream, ':- modeh(1, p(+t)).~n', []),
    close(Stream),
    printed(load(File), _),
    call_cleanup(refusal(save(File), Text), delete_file(File)),
    assertion(mentions(Text, ["read from this file"])).

test(alephs_steps_find_a_recursive_theory) :-
    begin(reachability),
    printed(( sat(1), reduce, addhyp, sat(can_reach(a, k)), reduce, addhyp ), _),
    printed(show(posleft), Left),
    assertion(Left == ""),
    maplist(example_path, ['reachability/reachability.f', 'reachability/reachability.n'], Files),
    test(Files, noshow, Covered, Total),
    assertion(Covered-Total == 29-121).

test(induce_heeds_a_setting) :-
    begin(family),
    assertion(setting(clauselength, 4)),
    printed(induce, Text),
    assertion(mentions(Text, ["parent(A, C), parent(C, B)"])),
    set(clauselength, 2),
    refusal(induce, Refusal),
    assertion(mentions(Refusal, ["no clause"])).

test(a_w_joins_each_input_to_two_outputs) :-
    Inputs = [(p(X) :- q(X), r(X)), (p(Y) :- q(Y), s(Y))],
    intra_construction(Inputs, new, Outputs),
    w_dot(Inputs, Outputs, Dot),
    assertion(mentions(Dot, ['"arm-1" -> "foot-1"', '"arm-2" -> "foot-1"', '"arm-1" -> "foot-2"', '"arm-3" -> "foot-2"'])).

test(a_derivation_is_drawn_with_its_resolvents) :-
    derivation([(a :- b, c), b, c], a, Tree),
    derivation_dot(Tree, Dot),
    assertion(mentions(Dot, ['"a :- b, c."', '"a :- c."', '"a."'])).

:- end_tests(steps).
