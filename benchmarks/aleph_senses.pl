% Run Aleph on one task of `anlam wsd facts`, for senses.py.

:- encoding(utf8).

%!  induce_senses(+Aleph, +Stem, +Lemma) is det.
%
%   Print Aleph's rules for the task Stem, a line each, the most reliable
%   first, with a guard for Lemma as in a model.

induce_senses(Aleph, Stem, Lemma) :-
    set_prolog_flag(encoding, utf8),
    set_stream(user_output, encoding(utf8)),
    open_null_stream(Null),
    set_output(Null),
    assertz((user:message_hook(_, warning, _) :- true)),
    consult(Aleph),
    read_all(Stem),
    forall(aleph_setting(Name, Value), set(Name, Value)),
    induce,
    findall(Laplace-(Head :- lemma(Target, Lemma), Body),
            ( '$aleph_global'(theory, theory(_, [Right, Wrong|_]/_, (Head :- Body), _, _)),
              Body \== true,
              arg(1, Head, Target),
              Laplace is (Right + 1) / (Right + Wrong + 2)
            ),
            Scored),
    sort(1, @>=, Scored, Sorted),
    forall(member(_-Rule, Sorted),
           ( numbervars(Rule, 0, _), format(user_output, '~q.~n', [Rule]) )).

% Two layers are Anlam's language: a word related to the target, and tests on
% that word. Aleph's `lookahead` is not Anlam's, so it goes back to its default.
% Its default depth of 10 would cut off the background's own proofs.
aleph_setting(i, 2).
aleph_setting(depth, 100).
aleph_setting(lookahead, 1).
aleph_setting(noise, 2).
aleph_setting(minpos, 2).
aleph_setting(minacc, 0.7).
aleph_setting(verbosity, 0).
