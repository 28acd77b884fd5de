% Small tasks of kinds that trip other systems.

:- use_module(support).
:- use_module('../../prolog/anlam').

:- begin_tests(cases).

case(Name, Theory, Warnings) :-
    atom_concat('tests/fixtures/tasks/', Name, Path),
    warnings(( project_task(Path, Task), learn(Task, Theory) ), Warnings).

case_clauses(Name, Clauses, Warnings) :-
    case(Name, Theory, Warnings),
    theory_clauses(Theory, Clauses).

grandparent((grandparent(A, B) :- parent(A, C), parent(C, B))).

test(grandparent, [forall(member(Name-Parts, [ 'one-wrong-label'-none, 'no-determination'-none,
                                               contradiction-["grandparent(ada, ece)", "both positive and negative"],
                                               'left-recursion'-["ancestor/2", "cut off"]
                                             ])),
                   Clauses =@= [Rule]]) :-
    grandparent(Rule),
    case_clauses(Name, Clauses, Warnings),
    assertion(( Parts == none -> Warnings == [] ; Warnings = [Warning], mentions(Warning, Parts) )).

test(summary_names_the_wrong_label) :-
    case('one-wrong-label', Theory, _),
    summary_text(Theory, Text),
    mentions(Text, ["covered, though negative: grandparent(cem, kaya)"]).

test(library_names, Clauses =@= [(grandparent(A, B) :- last(A, C), last(C, B))]) :-
    case_clauses('library-names', Clauses, []).

test(two_targets, Clauses =@= [Rule, (child(A, B) :- parent(B, A))]) :-
    grandparent(Rule),
    case_clauses('two-targets', Clauses, []).

test(class_labels, Found == [bird-feathers, fish-scales, mammal-fur]) :-
    case_clauses('class-labels', Clauses, []),
    maplist([(class(A, Class) :- covering(B, Covering)), Class-Covering]>>(A == B), Clauses, Pairs),
    msort(Pairs, Found).

test(division_by_zero, Clauses =@= [(dense(A) :- density(A, B), at_least(B, 25))]) :-
    case_clauses('division-by-zero', Clauses, [Warning]),
    mentions(Warning, ["density/2", "1 call", "b8"]).

test(refused, forall(member(Name-Parts, [ 'type-typo'-["task.b:2", "persn", "did you mean person"],
                                          'setting-typo'-["task.b:1", "clauselenght", "did you mean clauselength"],
                                          'bound-too-tight'-["no clause", "clauselength 3", "clauselength=4"],
                                          'halt-in-background'-["task.b:18", "halt"],
                                          'syntax-error'-["task.b:8", "Syntax error"]
                                        ]))) :-
    refusal(case(Name, _, _), Text),
    mentions(Text, Parts).

:- end_tests(cases).
