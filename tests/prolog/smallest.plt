% What `optimal` proves best is what trying every program finds, on random tasks.

:- use_module(support).
:- use_module('../../prolog/anlam').
:- use_module('../../prolog/anlam/logic/bitset').

:- begin_tests(smallest).

% The modes are `free` (any argument may be the input), `directed`, or `code`, where
% the same relations are rules. With `hubs`, a mode is costly. With `mirror`, one table
% is symmetric and two are the same.
modes(free, ["link(+t, -t)", "link(-t, +t)", "near(+t, -t)", "near(-t, +t)", "red(+t)", "big(+t)"]).
modes(hubs, Modes) :- modes(free, Modes).
modes(mirror, Modes) :- modes(free, Modes).
modes(directed, ["link(+t, -t)", "near(+t, +t)", "red(+t)", "big(-t)"]).
modes(code, Modes) :- modes(directed, Modes).

random_facts(Kind, Facts) :-
    findall(Fact,
            ( between(1, 9, X),
              (   between(1, 9, Y), ( maybe(0.16), Fact = link(X, Y) ; maybe(0.2), Fact = near(X, Y) )
              ;   maybe(0.45), Fact = red(X)
              ;   maybe(0.3), Fact = big(X)
              )
            ;   member(Fact, [link(1, 2), near(2, 3), red(4), big(5)])
            ),
            Own),
    (   Kind == hubs
    ->  findall(near(X, 1), between(10, 60, X), Hub),
        append(Hub, Own, Facts)
    ;   Kind == code
    ->  findall((Fact :- 1 < 2), member(Fact, Own), Facts)
    ;   Kind == mirror
    ->  findall(Fact, ( member(near(X, Y), Own), Fact = near(Y, X) ; member(red(X), Own), Fact = big(X) ; member(big(X), Own), Fact = red(X) ), More),
        append(Own, More, Facts)
    ;   Facts = Own
    ).

% A body is a list of atoms over the variables 1 to 4, of which 1 and 2 are the head's.
atom_of(Atom) :-
    between(1, 4, X),
    (   member(Atom, [red(X), big(X)])
    ;   between(1, 4, Y), X =\= Y, member(Atom, [link(X, Y), near(X, Y)])
    ).

allowed_bodies(Kind, Bodies) :-
    findall(Atom, atom_of(Atom), Atoms),
    findall(Body,
            ( between(1, 3, Length), length(Body, Length), ascending(Body, Atoms),
              forall(member(Head, [1, 2]), ( member(Atom, Body), arg(_, Atom, Head) )),
              once(( permutation(Body, Order), foldl(obeys(Kind), Order, [1, 2], _) ))
            ),
            Bodies).

ascending([], _).
ascending([Atom|Body], Atoms) :-
    append(_, [Atom|Later], Atoms),
    ascending(Body, Later).

obeys(Kind, Atom, Bound0, Bound) :-
    Atom =.. [Name|Variables],
    (   memberchk(Kind, [free, hubs, mirror])
    ->  member(One, Variables), memberchk(One, Bound0)
    ;   Name == link
    ->  Variables = [One|_], memberchk(One, Bound0)
    ;   ( Name == big ; subset(Variables, Bound0) )
    ),
    union(Variables, Bound0, Bound).

body_set(Program, Examples, Body, Set) :-
    Variables = v(A, B, _, _),
    maplist(atom_goal(Program, Variables), Body, Goals),
    findall(Index, ( nth0(Index, Examples, t(A, B)), once(maplist(call, Goals)) ), Indices),
    indices_set(Indices, Set).

atom_goal(Program, Variables, Atom, Program:Goal) :-
    Atom =.. [Name|Numbers],
    maplist(variable(Variables), Numbers, Values),
    Goal =.. [Name|Values].

variable(Variables, Number, Value) :-
    arg(Number, Variables, Value).

% The examples are labelled by one or two random clauses, and then Flips are turned over.
random_problem(Seed, Kind, Flips, Task, For-Against, Clauses) :-
    set_random(seed(Seed)),
    random_facts(Kind, Facts),
    modes(Kind, Modes),
    findall(Line, ( member(Mode, Modes), format(string(Line), ":- modeb(*, ~w).", [Mode]) ), Lines),
    append([[":- modeh(1, t(+t, +t))."], Lines, Facts], Background),
    text_task(Background, [], [], Bare),
    findall(t(X, Y), ( between(1, 9, X), between(1, 9, Y), maybe(0.6) ), Examples),
    allowed_bodies(Kind, Bodies),
    findall(Set-Size,
            ( member(Body, Bodies), body_set(Bare.program, Examples, Body, Set), length([_|Body], Size) ),
            All),
    msort(All, Sorted),
    sort(1, @<, Sorted, Clauses),
    include([Own-Length]>>( Length > 3, popcount(Own) > 3, popcount(Own) < 16 ), Clauses, Telling),
    maplist({Telling}/[Own]>>random_member(Own-_, Telling), [First, Second]),
    length(Examples, Count),
    randset(Flips, Count, Flipped),
    indices_set(Flipped, Noise),
    For is (First \/ Second) xor (Noise >> 1),
    Against is (1 << Count) - 1 - For,
    maplist(set_examples(Examples), [For, Against], [Positives, Negatives]),
    text_task(Background, Positives, Negatives, Task).

set_examples(Examples, Set, Some) :-
    findall(Example, ( nth0(Index, Examples, Example), getbit(Set, Index) =:= 1 ), Some).

% Every union of clauses that costs less than Bound is tried.
cheaper_union(Clauses, Weight, For-Against, Bound, Covered, Size) :-
    Spent is Size + Weight * popcount(Covered /\ Against),
    Spent < Bound,
    (   Spent + Weight * popcount(For /\ \Covered) < Bound
    ;   append(_, [Set-Own|Later], Clauses),
        Weight * popcount(Set /\ For /\ \Covered) > Own,
        More is Covered \/ Set,
        Larger is Size + Own,
        cheaper_union(Later, Weight, For-Against, Bound, More, Larger)
    ).

found(Task, Noisy, Size, Mistakes, Verdicts) :-
    learn(Task, Theory, [algorithm(optimal), max_vars(4), max_body(3), range_restricted(true), noisy(Noisy)]),
    theory_size(Theory, Size),
    Mistakes is Theory.score.fn + Theory.score.fp,
    Verdicts = Theory.verdicts.

problem(Seed, Kind) :-
    ( getenv('ANLAM_SEEDS', Text) -> atom_number(Text, Last) ; Last = 3 ),
    member(Kind, [free, hubs, mirror, directed, code]),
    between(1, Last, Seed).

test(no_smaller_program_fits, [forall(problem(Seed, Kind)), Mistakes-Verdicts == 0-[fit-true]]) :-
    random_problem(Seed, Kind, 0, Task, Labels, Clauses),
    found(Task, false, Size, Mistakes, Verdicts),
    assertion(\+ cheaper_union(Clauses, 1000, Labels, Size, 0, 0)),
    assertion(cheaper_union(Clauses, 1000, Labels, Size + 1, 0, 0)).

test(no_description_is_shorter, [forall(problem(Seed, Kind))]) :-
    random_problem(Seed, Kind, 3, Task, Labels, Clauses),
    (   refusal(found(Task, true, _, _, _), _)
    ->  Labels = For-_,
        Length is popcount(For)
    ;   found(Task, true, Size, Mistakes, [description-true]),
        Length is Size + Mistakes
    ),
    assertion(\+ cheaper_union(Clauses, 1, Labels, Length, 0, 0)),
    assertion(cheaper_union(Clauses, 1, Labels, Length + 1, 0, 0)).

:- end_tests(smallest).
