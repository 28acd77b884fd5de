:- module(anlam_cases,
          [ smallest_cases/6            % +Context, +Terms, +Verdicts, +Bound, -Size, -Clauses
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(library(pairs)).
:- use_module('../logic/clause').
:- use_module(determinate).
:- use_module(operations).
:- set_prolog_flag(optimise, true).

/** <module> A definition by cases, from a table of terms

A term equals the output on some rows, and is wrong on others. With a guard of
tests that keeps out the wrong rows, it is a case, and so a clause:

    case(Set, Size, Guard, Body, Name)

It is right on the rows Set, and has Size literals. Guard lists the bodies of
its tests, and Body and Name are the term's (see determinate.pl).
*/

% The most literals that a guard adds to its term, and the most cases.
guard_size(3).
most_cases(5).

%!  smallest_cases(+Context, +Terms, +Verdicts, +Bound, -Size, -Clauses) is semidet.
%
%   Clauses give the output of each row that has one, with Size literals, fewer
%   than Bound. A row's verdict is right(Output), or wrong(Outputs) if only
%   negatives have its inputs.

smallest_cases(Context, Terms, Verdicts, Bound, Size, Clauses) :-
    append(Terms.older, Terms.newest, Columns),
    plainest_tests(Context.operations, Terms.tests, Tests),
    foldl(term_cases(Context, Tests, Verdicts), Columns, [], Found),
    reverse(Found, InOrder),
    sort(2, @=<, InOrder, Cases),
    findall(Count-(Row-Own),
            ( nth0(Row, Verdicts, right(_)), include(covers(Row), Cases, Own), length(Own, Count) ),
            Counted),
    keysort(Counted, Hardest),
    pairs_values(Hardest, Choices),
    most_cases(Most),
    smallest_cover(Context, Choices, Most, Bound, Size, Chosen),
    maplist(case_clause(Context), Chosen, Keyed),
    keysort(Keyed, Ordered),
    pairs_values(Ordered, Clauses).

% Of the tests that pass the same rows, the shortest stay: equations first, and
% negations last. Which of them suits a term depends on the steps that they share.
plainest_tests(Operations, All, Tests) :-
    findall(Set-((Length-Style)-test(Body, Set)),
            ( member(test(Body, Set), All), length(Body, Length), last(Body, Step), style(Operations, Step, Style) ),
            Pairs),
    msort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    findall((Length-Style)-Test,
            ( member(_-Group, Groups), Group = [(Length-_)-_|_], member((Length-Style)-Test, Group) ),
            Shortest),
    keysort(Shortest, Ordered),
    pairs_values(Ordered, Tests).

style(Operations, step(_, Number, _), Style) :-
    (   Number = not(_)
    ->  Style = 3
    ;   arg(Number, Operations, Operation), operation_goal(Operation, _, _, _ = _)
    ->  Style = 1
    ;   Style = 2
    ).

covers(Row, case(Set, _, _, _, _)) :-
    getbit(Set, Row) =:= 1.

% A term of many steps that is right on few rows is an accident.
term_cases(Context, Tests, Verdicts, column(Name, Type, Body, _, _, Unsafe, Values), Cases0, Cases) :-
    context{head: operation(_, _, [Result], _), settings: Settings} :< Context,
    length(Body, Steps),
    Least is max(Settings.minpos, Steps - 1),
    (   memberchk(Type, [Result, answer(Result)]),
        judged(Values, Verdicts, 1, 0, Right, Unsafe, Wrong),
        popcount(Right) >= Least,
        Smallest is 1 + Steps + sign(Wrong),
        \+ outdone(Right, Smallest, Cases0)
    ->  within_effort(Context),
        guard_size(Most),
        findall(Extra-Test, near_test(Tests, Body, Right, Wrong, Least, Most, Extra, Test), Near),
        findall(case(Set, Size, Guard, Body, Name),
                ( guard(Wrong, Near, Least, Most, Right, Set, Guard),
                  ord_union([Body|Guard], Literals),
                  length([_Head|Literals], Size),
                  Size =< Settings.clauselength
                ),
                Found),
        sort(2, @=<, Found, BySize),
        foldl(unless_outdone, BySize, Cases0, Cases)
    ;   Cases = Cases0
    ).

judged([], [], _, Right, Right, Wrong, Wrong).
judged([Value|Values], [Verdict|Verdicts], Bit, Right0, Right, Wrong0, Wrong) :-
    (   Value = v(Output), Verdict = right(Output)
    ->  Right1 is Right0 \/ Bit, Wrong1 = Wrong0
    ;   Value = v(Output), ( Verdict = wrong(Outputs) -> memberchk(Output, Outputs) ; true )
    ->  Right1 = Right0, Wrong1 is Wrong0 \/ Bit
    ;   Right1 = Right0, Wrong1 = Wrong0
    ),
    Next is Bit << 1,
    judged(Values, Verdicts, Next, Right1, Right, Wrong1, Wrong).

near_test(Tests, Body, Right, Wrong, Least, Most, Extra, Test) :-
    Wrong =\= 0,
    Test = test(Steps, Set),
    member(Test, Tests),
    popcount(Set /\ Right) >= Least,
    Set /\ Wrong =\= Wrong,
    ord_subtract(Steps, Body, Own),
    length(Own, Extra),
    Extra =< Most.

% Some test must keep out the first wrong row.
guard(0, _, _, _, Set, Set, []) :-
    !.
guard(Wrong0, Tests, Least, Room0, Right0, Set, [Steps|Guard]) :-
    Room0 > 0,
    Row is lsb(Wrong0),
    member(Extra-test(Steps, Passed), Tests),
    Extra =< Room0,
    getbit(Passed, Row) =:= 0,
    Right is Right0 /\ Passed,
    popcount(Right) >= Least,
    Wrong is Wrong0 /\ Passed,
    Room is Room0 - Extra,
    guard(Wrong, Tests, Least, Room, Right, Set, Guard).

unless_outdone(Case, Cases0, Cases) :-
    Case = case(Set, Size, _, _, _),
    (   outdone(Set, Size, Cases0)
    ->  Cases = Cases0
    ;   Cases = [Case|Cases0]
    ).

outdone(Set, Size, Cases) :-
    member(case(Other, Own, _, _, _), Cases),
    Own =< Size,
    Set /\ Other =:= Set,
    !.

smallest_cover(Context, Choices, Most, Bound, Size, Cases) :-
    once(cover(Choices, Context, 0, Most, Bound, Found)),
    foldl(add_size, Found, 0, Own),
    (   smallest_cover(Context, Choices, Most, Own, Size, Cases)
    ->  true
    ;   Size-Cases = Own-Found
    ).

add_size(case(_, Own, _, _, _), Size0, Size) :-
    Size is Size0 + Own.

% Choices have the cases for each row, and the rows with the fewest come first.
cover([], _, _, _, _, []).
cover([Row-Own|Choices], Context, Covered0, Most0, Room0, Cases0) :-
    (   getbit(Covered0, Row) =:= 1
    ->  cover(Choices, Context, Covered0, Most0, Room0, Cases0)
    ;   Most0 > 0,
        within_effort(Context),
        Most is Most0 - 1,
        Cases0 = [Case|Cases],
        Case = case(Set, Size, _, _, _),
        member(Case, Own),
        Size < Room0,
        Room is Room0 - Size,
        Covered is Covered0 \/ Set,
        cover(Choices, Context, Covered, Most, Room, Cases)
    ).

% The guard comes first, since the term may be unsafe without it, and tests that
% need no recursion lead. The key puts base cases before the others.
case_clause(Context, case(_, Size, Guard, Body, Name), (Calls-Size)-Clause) :-
    context{head: Function, operations: Operations} :< Context,
    map_list_to_pairs(recursive_calls(Operations), Guard, Keyed),
    keysort(Keyed, Cheapest),
    pairs_values(Cheapest, Tests),
    append(Tests, Checks),
    append(Checks, Body, Repeated),
    list_to_set(Repeated, Steps),
    recursive_calls(Operations, Steps, Calls),
    operation_goal(Function, Inputs, [Output], Head),
    foldl(step_literal(Operations), Steps, Literals0, [0-Inputs], Variables),
    variable(Variables, Name, Output),
    exclude(unified, Literals0, Literals),
    clause_head_literals(Clause, Head, Literals).

step_literal(Operations, step(Step, Signed, Names), Literal, Variables, [Step-Outputs|Variables]) :-
    (   Signed = not(Number)
    ->  true
    ;   Number = Signed
    ),
    arg(Number, Operations, Operation),
    maplist(variable(Variables), Names, Inputs),
    operation_goal(Operation, Inputs, Outputs, Goal),
    (   Signed == Number
    ->  Literal = Goal
    ;   Goal = (Left = Right)
    ->  Literal = (Left \= Right)
    ;   Literal = (\+ Goal)
    ).

variable(Variables, Step-N, Variable) :-
    memberchk(Step-Outputs, Variables),
    nth1(N, Outputs, Variable).

unified(Same = Same).
