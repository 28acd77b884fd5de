:- module(anlam_commands,
          [ load/1,                     % +Path
            modes/0,
            examples/0,
            facts/1,                    % -Facts
            ask/1,                      % ?Goal
            settings/0,
            set/2,                      % +Name, +Value
            saturate/1,                 % +Example
            saturate/2,                 % +Example, -Clause
            refinements/1,              % +Clause
            covers/1,                   % +Clause
            learn/0,
            learn/1,                    % +Options
            theory/0,
            score/0,
            add/1,                      % +Clause
            drop/1,                     % +Number
            edit/2,                     % +Number, +Clause
            why/1,                      % +Example
            why_not/1,                  % +Example
            blame/1,                    % +Negative
            save/1                      % +File
          ]).
:- use_module(library(apply)).
:- use_module(library(error)).
:- use_module(library(lists)).
:- use_module('../learn/learn').
:- use_module('../task/complain').
:- use_module('../theory/apply').
:- use_module('../theory/explain').
:- use_module('../theory/store').
:- use_module(display).
:- use_module(failure).
:- use_module(session).
:- use_module(steps).

/** <module> Commands that step through learning by hand

Each works on the current task and theory, and prints. None binds the variables
of a clause that it is given.
*/

%!  load(+Path) is det.
%
%   The task at Path becomes the current one, with an empty theory.

load(Path) :-
    open_session(Path, []),
    current_task(Task),
    format('~p~n', [Task]).

%!  modes is det.
%!  examples is det.
%!  settings is det.
%
%   Print that part of the current task.

modes :-
    session(Task, _),
    print_modes(modeh, Task.heads),
    print_modes(modeb, Task.bodies).

examples :-
    session(Task, _),
    print_examples(positive, Task.positives),
    print_examples(negative, Task.negatives).

settings :-
    session(Task, _),
    print_settings(Task).

%!  set(+Name, +Value) is det.
%
%   Change a setting until another task is loaded.

set(Name, Value) :-
    state_setting(Name, Value).

%!  facts(-Facts) is det.
%
%   Facts are the background's ground facts, for rlgg/4.

facts(Facts) :-
    session(Task, _),
    background_facts(Task, Facts).

%!  ask(?Goal) is nondet.
%
%   Goal follows from the background and the theory.

ask(Goal) :-
    session(Task, Theory),
    located(nowhere, must_be(callable, Goal)),
    theory_answers(Task, Theory, Goal, Instances),
    member(Goal, Instances).

%!  saturate(+Example) is det.
%!  saturate(+Example, -Clause) is det.
%
%   Print, or give, the bottom clause of Example.

saturate(Example) :-
    saturate(Example, Clause),
    print_clause(Clause).

saturate(Example, Clause) :-
    session(Task, Theory),
    example_bottom(Task, Theory, Example, Clause).

%!  refinements(+Clause) is det.
%
%   Print the best clauses one step below Clause, with their counts and gains.

refinements(Clause) :-
    session(Task, Theory),
    clause_refinements(Task, Theory, Clause, Counts, Refinements),
    print_refinements(Clause, Counts, Refinements).

%!  covers(+Clause) is det.
%
%   Print the examples that Clause covers.

covers(Clause) :-
    session(Task, Theory),
    clause_examples(Task, Theory, Clause, Positives, Negatives),
    print_examples(positive, Positives),
    print_examples(negative, Negatives).

%!  learn is det.
%!  learn(+Options) is det.
%
%   Learn a theory in place of the current one. Options are settings, or one
%   setting, for this time only.

learn :-
    learn([]).

learn(Given) :-
    session(Task, _),
    (   is_list(Given)
    ->  Options = Given
    ;   Options = [Given]
    ),
    learn(Task, Theory, Options),
    keep_theory(Theory),
    theory,
    score.

%!  theory is det.
%!  score is det.
%
%   Print the theory's numbered clauses, or how it fits the examples.

theory :-
    session(_, Theory),
    print_rules(Theory).

score :-
    session(Task, Theory),
    print_score(Task, Theory).

%!  add(+Clause) is det.
%!  drop(+Number) is det.
%!  edit(+Number, +Clause) is det.
%
%   Change the theory, and print its new score.

add(Clause) :-
    session(_, Theory),
    must_be_clause(Clause),
    theory_clauses(Theory, Clauses0),
    append(Clauses0, [Clause], Clauses),
    keep_clauses(Clauses),
    score.

drop(Number) :-
    other_clauses(Number, Others),
    keep_clauses(Others),
    score.

edit(Number, Clause) :-
    other_clauses(Number, Others),
    must_be_clause(Clause),
    nth1(Number, Clauses, Clause, Others),
    keep_clauses(Clauses),
    score.

other_clauses(Number, Others) :-
    session(_, Theory),
    theory_clauses(Theory, Clauses),
    length(Clauses, Count),
    (   integer(Number), between(1, Count, Number)
    ->  nth1(Number, Clauses, _, Others)
    ;   refuse(no_such_clause(Number, Count))
    ).

%!  why(+Example) is det.
%!  why_not(+Example) is det.
%
%   Print the proof of Example, or the literal at which each clause fails.

why(Example) :-
    session(Task, Theory),
    must_be_example(Example),
    (   explain(Task, Theory, Example, Proof)
    ->  proof_text(Proof, Text),
        writeln(Text)
    ;   say(Example, 'is not covered; why_not/1 tells why')
    ).

why_not(Example) :-
    session(Task, Theory),
    must_be_example(Example),
    (   theory_covers(Task, Theory, Example)
    ->  say(Example, 'is covered; why/1 tells why')
    ;   example_failures(Task, Theory, Example, Failures),
        Failures \== []
    ->  maplist(print_failure, Failures)
    ;   say(Example, 'has no clause in the theory')
    ).

%!  blame(+Negative) is det.
%
%   Trace the proof of Negative back to a false clause, and print it.

blame(Negative) :-
    session(Task, Theory),
    (   blamed_clause(Task, Theory, Negative, Number, Instance)
    ->  format('Clause ~d is false: this instance has a true body and a false head.~n', [Number]),
        print_clause(Instance)
    ;   say(Negative, 'is not proved by the theory, so no clause is to blame')
    ).

say(Example, Words) :-
    goal_text(Example, Text),
    format('~w ~w.~n', [Text, Words]).

%!  save(+File) is det.
%
%   Write the theory as plain Prolog.

save(File) :-
    session(_, Theory),
    must_be_output(File),
    save_theory(File, Theory).

anlam_complain:problem(no_such_clause(Number, Count)) -->
    ['there is no clause '], shown(Number), ['; the theory has '], counted(Count, clause).
