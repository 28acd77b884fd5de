:- module(anlam_oracle,
          [ confirmed/2,                % +Settings, +Clause
            chosen_name/4,              % +Settings, +Clauses, +Proposed, -Name
            asked_truth/3               % +Settings, +Atom, -Truth
          ]).
:- use_module(library(lists)).
:- use_module('../task/story').
:- use_module('../theory/print').

/** <module> Questions to the user, when the setting `interactive` is true

They go to standard error, and the answers come from standard input. An empty
line, or the end of the input, takes the proposal.
*/

%!  confirmed(+Settings, +Clause) is semidet.

confirmed(Settings, Clause) :-
    (   Settings.interactive == true
    ->  clause_text(Clause, Text),
        (   yes('Is this always true?~n  ~w~n', [Text], true)
        ->  true
        ;   narrate(rejected(Clause)),
            fail
        )
    ;   true
    ).

%!  asked_truth(+Settings, +Atom, -Truth) is det.
%
%   Truth is `true` or `false`. With nobody to ask, what is not listed is false.

asked_truth(Settings, Atom, Truth) :-
    (   Settings.interactive == true,
        clause_text(Atom, Text),
        yes('Is this true?~n  ~w~n', [Text], false)
    ->  Truth = true
    ;   Truth = false
    ).

yes(Format, Arguments, Default) :-
    memberchk(Default-Choices, [true-'[Y/n] ', false-'[y/N] ']),
    format(user_error, Format, Arguments),
    answer(Choices, Line),
    string_lower(Line, Answer),
    (   memberchk(Answer, ["y", "yes"])
    ->  true
    ;   memberchk(Answer, ["n", "no"])
    ->  fail
    ;   Answer == ""
    ->  Default == true
    ;   yes('Please answer y or n.~n', [], Default)
    ).

%!  chosen_name(+Settings, +Clauses, +Proposed, -Name) is det.
%
%   Name is for the new predicate that Clauses call Proposed.

chosen_name(Settings, Clauses, Proposed, Name) :-
    (   Settings.interactive == true,
        format(user_error, 'What shall I call ~w?~n', [Proposed]),
        forall(( member(Clause, Clauses), clause_text(Clause, Text) ), format(user_error, '  ~w~n', [Text])),
        format(atom(Prompt), '[~w] ', [Proposed]),
        answer(Prompt, Line),
        Line \== ""
    ->  atom_string(Name, Line)
    ;   Name = Proposed
    ).

answer(Prompt, Line) :-
    write(user_error, Prompt),
    flush_output(user_error),
    setup_call_cleanup(prompt(Old, ''), read_string(user_input, "\n", " \t\r.", _, Line), prompt(_, Old)).
