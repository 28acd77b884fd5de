:- module(anlam_learn,
          [ learn/2,                    % +Task, -Theory
            learn/3                     % +Task, -Theory, +Options
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../cover/prove').
:- use_module('../task/complain').
:- use_module('../task/targets').
:- use_module('../task/task').
:- use_module('../task/watch').
:- use_module('../theory/apply').
:- use_module(recursion).

/** <module> From a task to a theory
*/

%!  learn(+Task, -Theory) is det.
%!  learn(+Task, -Theory, +Options) is det.
%
%   Options are settings, such as `clauselength(4)`, and override the task's.
%   Besides what every theory has (see theory/apply), Theory has
%
%     | score   | its score on the task's examples, by real proof |
%     | bounds  | `Setting-Value` for each bound that the search met |
%     | stopped | `no`, `time_limit` or `interrupt` |
%
%   @error anlam(no_clause(Stopped, Bounds)) if nothing was learned.

learn(Task, Theory) :-
    learn(Task, Theory, []).

learn(Task, Theory, Options) :-
    must_be_task(Task),
    task_settings(Task, Options, Stated),
    new_watch(Stated.time_limit, Watch),
    Settings = Stated.put(watch, Watch),
    task_targets(Task, Targets),
    task_prover(Task, Settings, Prover),
    stoppable(definitions(Targets, Prover, Settings, Definitions)),
    findall(Rule, ( member(definition(Own, _, _), Definitions), member(Rule, Own) ), Rules),
    findall(Indicator, member(definition(_, [Indicator], _), Definitions), Tabled),
    findall(Name-Value,
            ( member(definition(_, _, Names), Definitions), member(Name, Names), get_dict(Name, Settings, Value) ),
            Met),
    sort(Met, Bounds),
    watch_stopped(Watch, Stopped),
    (   Rules == []
    ->  report_faults(Prover),
        refuse(file(Task.name), no_clause(Stopped, Bounds))
    ;   true
    ),
    Learned = theory{rules: Rules, ordered: Settings.ordered, tabled: Tabled, bounds: Bounds, stopped: Stopped},
    proved_score(Prover, Task, Learned, Score),
    report_faults(Prover),
    Theory = Learned.put(score, Score).

% A later target may use the definitions of earlier ones.
definitions([], _, _, []).
definitions([Target|Targets], Prover, Settings, [Definition|Definitions]) :-
    target_definition(Prover, Settings, Target, Definition),
    (   Targets == []
    ->  Definitions = []
    ;   Definition = definition(Rules, Tabled, _),
        Target = target(Head, _, _, _),
        with_theory(Prover, [Head], theory{rules: Rules, tabled: Tabled},
                    definitions(Targets, Prover, Settings, Definitions))
    ).

anlam_complain:problem(no_clause(Stopped, Bounds)) -->
    ['no clause was found'],
    (   { Stopped \== no }
    ->  [' before learning was stopped (~w)'-[Stopped]]
    ;   { Bounds == [] }
    ->  [': nothing that the modes allow tells the positives from the negatives']
    ;   ['; '], anlam_complain:problem(bounds_met(Bounds))
    ).
