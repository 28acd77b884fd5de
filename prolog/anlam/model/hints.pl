:- module(anlam_model_hints,
          [ item_hints/3,               % +Prover, +Items, -Hints
            with_hint_rule/3            % +Task, +Theory, -Rules
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../cover/prove').
:- use_module('../task/program').
:- use_module('../theory/apply').

/** <module> What a background knows about labels before any learning

It may define `hint(Item, Label, Strength, Why)`, from which weighted rules
start, and `hinted(Item, Label)`, which an ordered list asks before its default.
*/

%!  item_hints(+Prover, +Items, -Hints) is det.
%
%   Hints has `[Item, Label, Strength]`, with Label as a string.

item_hints(Prover, Items, Hints) :-
    prover_program(Prover, Program),
    findall([Item, Label, Strength],
            ( program_predicate(Program, hint/4),
              member(Item, Items),
              bounded_answers(Prover, Name-Own, hint(Item, Name, Own, _), Answers, _),
              member(Name-Strength, Answers),
              atom_string(Name, Label)
            ),
            Hints).

%!  with_hint_rule(+Task, +Theory, -Rules) is det.
%
%   Rules are those of the ordered Theory. A rule that follows hinted/2 stands
%   before the default, if some example has such a hint, and the rule does no
%   worse than the default on the examples that reach it.

with_hint_rule(Task, Theory, Rules) :-
    (   program_predicate(Task.program, hinted/2),
        append(Before, [rule(Default, Right0, Wrong0)], Theory.rules),
        Default =.. [Name, _, Commonest],
        Head =.. [Name, Item, Label],
        using_theory(Task, Theory.put(rules, Before), Prover,
                     findall(Reaches-Hint-Label,
                             ( member(Head, Task.positives),
                               bounded_once(Prover, hinted(Item, Hint), true),
                               Question =.. [Name, Item, _],
                               bounded_once(Prover, \+ Question, Reaches)
                             ),
                             [First|Others])),
        maplist(tally([First|Others]), [true-Same-Same, true-_-Commonest, true-_-_], [Right, Lost, All]),
        Right >= Lost
    ->  Wrong is All - Right,
        Kept is Right0 - Lost,
        Missed is Wrong0 - (All - Lost),
        append(Before, [rule((Head :- hinted(Item, Label)), Right, Wrong), rule(Default, Kept, Missed)], Rules)
    ;   Rules = Theory.rules
    ).

tally(Outcomes, Pattern, Count) :-
    include(subsumes_term(Pattern), Outcomes, Matching),
    length(Matching, Count).
