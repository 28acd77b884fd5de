% Run Aleph on one task, for ilp.py.

%!  aleph_run(+Aleph, +Stem, +Examples, +Tests) is det.
%
%   Learn from the background Stem.b and the examples in Examples.f and
%   Examples.n. Unless Tests is `none`, print the accuracy on Tests.f and
%   Tests.n, and the number of literals in the theory.

aleph_run(Aleph, Stem, Examples, Tests) :-
    open_null_stream(Null),
    set_output(Null),
    assertz((user:message_hook(_, warning, _) :- true)),
    consult(Aleph),
    read_all(Stem, Examples),
    forall(aleph_setting(Name, Value), set(Name, Value)),
    induce,
    (   Tests == none
    ->  true
    ;   covered(Tests, f, TP, Positives),
        covered(Tests, n, FP, Negatives),
        Accuracy is (TP + Negatives - FP) / (Positives + Negatives),
        aggregate_all(count, theory_literal, Literals),
        format(user_output, '~f ~d~n', [Accuracy, Literals])
    ).

covered(Stem, Extension, Covered, Total) :-
    file_name_extension(Stem, Extension, File),
    test(File, noshow, Covered, Total).

theory_literal :-
    '$aleph_global'(theory, theory(_, _, Clause, _, _)),
    (   true
    ;   Clause = (_ :- Body),
        comma_list(Body, Literals),
        member(Literal, Literals),
        Literal \== true
    ).

% These beat Aleph's defaults in accuracy on each task tried.
aleph_setting(noise, 20).
aleph_setting(minpos, 2).
aleph_setting(minacc, 0.7).
aleph_setting(clauselength, 5).
aleph_setting(verbosity, 0).
