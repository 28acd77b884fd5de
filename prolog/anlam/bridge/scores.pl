:- module(anlam_bridge_scores,
          [ score_value/4,              % +Task, +Theory, +Score, -Value
            rule_firings/4              % +Task, +Theory, +Goals, -Firings
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../cover/prove').
:- use_module('../task/complain').
:- use_module('../task/modes').
:- use_module('../theory/apply').
:- use_module(values).

/** <module> A theory's verdicts on many examples, for Python
*/

%!  score_value(+Task, +Theory, +Score:dict, -Value:list) is det.
%
%   Score is that of Theory on the examples of Task. Value is `[Classes, TP,
%   FP, FN, TN, Missed, Wrong]`, where Classes is 1 if the examples have
%   classes and no negatives, and otherwise 0.
%
%   Covering such an example proves little, since a theory may cover it with
%   every class. So its first answer counts, and one with another class is wrong.

score_value(Task, Theory, Score, [Classes, TP, FP, FN, Score.tn, MissedTexts, WrongTexts]) :-
    (   Task.negatives == [],
        maplist(class_question(Task.heads, Theory.ordered), Task.positives, Questions)
    ->  Classes = 1,
        class_errors(Task, Theory, Questions, Missed, Wrong)
    ;   Classes = 0,
        score{missed: Missed, wrong: Wrong} :< Score
    ),
    maplist(term_text, Missed, MissedTexts),
    maplist(term_text, Wrong, WrongTexts),
    length(Missed, FN),
    length(Wrong, FP),
    TP is Score.tp + Score.fn - FN.

class_question(Heads, Ordered, Example, Question) :-
    member(Head, Heads),
    mode_parts(Head, Example, Values, _),
    !,
    exclusive_classes(Head, Ordered),
    mode_parts(Head, Question, Values, _).

% The proofs behind Score have reported the faults already.
class_errors(Task, Theory, Questions, Missed, Wrong) :-
    using_theory(Task, Theory, Prover,
                 ( unlogged(Prover, Unlogged), first_proofs(Unlogged, Questions, Answers, _) )),
    same_length(Questions, Slots),
    Given =.. [given|Slots],
    maplist(fill(Given), Answers),
    pairs_keys_values(Pairs, Task.positives, Slots),
    exclude(answered_rightly, Pairs, Errors),
    pairs_keys_values(Errors, Missed, Others),
    exclude(var, Others, Wrong).

fill(Given, Index-Answer) :-
    arg(Index, Given, Answer).

answered_rightly(Example-Answer) :-
    nonvar(Answer),
    subsumes_term(Answer, Example).

%!  rule_firings(+Task, +Theory, +Goals, -Firings) is det.
%
%   For each rule of Theory, taken alone, Firings has `[Class, Indices]`: the
%   last argument of its head, and which of Goals it proves, counted from 1.

rule_firings(Task, Theory, Goals, Firings) :-
    warning_once(maplist(rule_firing(Task, Theory, Goals), Theory.rules, Firings)).

rule_firing(Task, Theory, Goals, Rule, [Class, Indices]) :-
    Rule = rule(Clause, _, _),
    once(( Clause = (Head :- _) ; Clause = Head )),
    Head =.. Parts,
    last(Parts, Last),
    term_value(Last, Class),
    using_theory(Task, Theory.put(rules, [Rule]), Prover, first_proofs(Prover, Goals, Answers, _)),
    pairs_keys(Answers, Indices).
