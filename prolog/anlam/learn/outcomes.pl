:- module(anlam_outcomes,
          [ row_callers/4,              % +Context, +Order, +Rows, -Callers
            outcomes/5                  % +Context, +Callers, +Number, +Rows, -Outcomes
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../cover/prove').
:- use_module(descent).
:- use_module(operations).

/** <module> Apply an operation to every row, proving each distinct call once

The Context is a dict with at least

    | operations | the operations, numbered as arguments |
    | answers    | for each of them, a trie from inputs to their outcome |
    | function   | a trie from the inputs of each positive to its output |
    | measure    | the sizes of values (descent.pl) |
    | prover     | for the background |
*/

%!  row_callers(+Context, +Order, +Rows, -Callers) is semidet.
%
%   Callers know how large the head is on each of Rows, which are lists of inputs.
%   Calls are compared by the sizes of the inputs numbered Order, as words are by
%   their letters. Fails if an input has no size.

row_callers(Context, Order, Rows, callers(Order, Ranks, Calls)) :-
    maplist(rank(Context.measure, Order), Rows, Ranks),
    trie_new(Calls).

rank(Measure, Order, Inputs, Rank) :-
    maplist(input_size(Measure, Inputs), Order, Rank).

input_size(Measure, Inputs, Number, Size) :-
    nth1(Number, Inputs, Input),
    value_size(Measure, Input, Size).

%!  outcomes(+Context, +Callers, +Number, +Rows, -Outcomes) is det.
%
%   Each of Rows is a list of inputs for operation Number, or `none`. Its outcome
%   is the list of the outputs, or `none` if there is no answer, or `unsafe`.

outcomes(Context, Callers, Number, Rows, Outcomes) :-
    arg(Number, Context.operations, operation(Kind, _, _, _)),
    outcomes(Kind, Context, Callers, Number, Rows, Outcomes).

outcomes(equality, _, _, _, Rows, Outcomes) :-
    maplist(equal, Rows, Outcomes).
outcomes(background, Context, _, Number, Rows, Outcomes) :-
    arg(Number, Context.operations, Operation),
    arg(Number, Context.answers, Known),
    answers(Rows, Known, Context.prover, Operation, Outcomes).
outcomes(recursive, Context, callers(Order, Ranks, Calls), _, Rows, Outcomes) :-
    maplist(stand_in(Calls, Context, Order), Rows, Ranks, Outcomes).

equal(Row, Outcome) :-
    (   Row = [Same, Same]
    ->  Outcome = []
    ;   Outcome = none
    ).

answers([], _, _, _, []).
answers([Inputs|Rows], Known, Prover, Operation, [Outcome|Outcomes]) :-
    (   Inputs == none
    ->  Outcome = none
    ;   trie_lookup(Known, Inputs, Outcome)
    ->  true
    ;   proved_outcome(Prover, Operation, Inputs, Outcome),
        trie_insert(Known, Inputs, Outcome)
    ),
    answers(Rows, Known, Prover, Operation, Outcomes).

proved_outcome(Prover, Operation, Inputs, Outcome) :-
    operation_goal(Operation, Inputs, Outputs, Goal),
    bounded_answers(Prover, Outputs, Goal, Answers, Proof),
    (   Proof-Answers == true-[]
    ->  Outcome = none
    ;   sort(Answers, [Only]), ground(Only)
    ->  Outcome = Only
    ;   Outcome = unsafe
    ).

% The positives stand in for a recursive call, if it is smaller than its caller.
stand_in(Calls, Context, Order, Inputs, Caller, Outcome) :-
    (   Inputs == none
    ->  Outcome = none
    ;   (   trie_lookup(Calls, Inputs, Rank-Answer)
        ->  true
        ;   rank(Context.measure, Order, Inputs, Rank),
            (   trie_lookup(Context.function, Inputs, Output)
            ->  Answer = [Output]
            ;   Answer = none
            ),
            trie_insert(Calls, Inputs, Rank-Answer)
        ),
        Rank @< Caller
    ->  Outcome = Answer
    ;   Outcome = unsafe
    ).
