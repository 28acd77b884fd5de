:- module(anlam_model_decide,
          [ model_decisions/4           % +Model, +Facts, +Questions, -Decisions
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../cover/prove').
:- use_module('../task/complain').
:- use_module('../task/program').
:- use_module('../task/settings').

/** <module> Apply a model's ordered rules

The first rule that holds decides. One that raises an error or is cut off
does not hold, and is reported.
*/

%!  model_decisions(+Model, +Facts, +Questions, -Decisions) is det.
%
%   Each of Questions is `Group-Head`, where the last argument of Head is the
%   label, unbound. With Facts added, its decision is `none` or
%   `decided(Label, Number, Values)`: the rule with that Number holds, with
%   Values for its variables in their order.

model_decisions(Model, Facts, Questions, Decisions) :-
    settings_in_force([], Settings),
    task_prover(Model, Settings, Prover),
    Program = Model.program,
    with_clauses(Program, Facts, maplist(decision(Program, Prover), Questions, Found)),
    findall(Fault, ( member(_-Faults, Found), member(Fault, Faults) ), All),
    sort(All, Numbers),
    forall(( member(Number, Numbers), nth1(Number, Model.rules, rule(Line, _)) ),
           warn(faulty_rule(Line))),
    findall(Decision, member(Decision-_, Found), Decisions).

decision(Program, Prover, Group-Head, Decision-Faulty) :-
    (   attempt(Prover, Group, Head, _, Decision),
        Decision \== fault
    ->  Faulty = []
    ;   findall(Number, clause(Program:'$rule'(Group, Number, _, _), _), Numbers),
        first_decision(Numbers, Prover, Group-Head, Decision, Faulty)
    ).

first_decision([], _, _, none, []).
first_decision([Number|Numbers], Prover, Group-Head, Decision, Faulty) :-
    attempt(Prover, Group, Head, Number, Outcome),
    (   Outcome == none
    ->  first_decision(Numbers, Prover, Group-Head, Decision, Faulty)
    ;   Outcome == fault
    ->  Faulty = [Number|Others],
        first_decision(Numbers, Prover, Group-Head, Decision, Others)
    ;   Decision = Outcome,
        Faulty = []
    ).

attempt(Prover, Group, Question, Number, Outcome) :-
    copy_term(Question, Head),
    bounded_once(Prover, '$rule'(Group, Number, Head, Values), Proved),
    functor(Head, _, Arity),
    arg(Arity, Head, Label),
    (   Proved == false
    ->  Outcome = none
    ;   Proved == true, atomic(Label)
    ->  Outcome = decided(Label, Number, Values)
    ;   Outcome = fault
    ).

anlam_complain:problem(faulty_rule(Line)) -->
    ['the model\'s rule at line ~w raised an error, did not end or gave no label; there it counts as not holding'-[Line]].
