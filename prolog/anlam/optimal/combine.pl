:- module(anlam_combine,
          [ add_options/4,              % +Search, +New, +Options0, -Options
            combine/4                   % +Way, +Search, +Options, :Better
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../logic/bitset').
:- use_module(leader).
:- set_prolog_flag(optimise, true).

/** <module> The cheapest union of clauses, by branch and bound

Clauses without recursion cover together the union of what each covers, so choosing
among them needs no proofs. Each is an

    option(Size, Positives, Negatives, Clause)

A union costs its literals, and the search's weight for each mistake.
*/

:- meta_predicate combine(+, +, +, 2).

%!  add_options(+Search, +New, +Options0, -Options) is det.
%
%   No option of New is shorter than one of Options0. Options leaves out those that
%   cost too much alone, and those that a faultless one beats.

add_options(Search, New, Options0, Options) :-
    leader_cost(Search.leader, Cost),
    Weight = Search.weight,
    findall(Count-Option,
            ( member(Option, New), arg(2, Option, For), Count is popcount(For) ),
            Pairs),
    sort(1, @>=, Pairs, Sorted),
    pairs_values(Sorted, Widest),
    include(subsumes_term(option(_, _, 0, _)), Options0, Faultless),
    unbeaten(Widest, Faultless, Unbeaten),
    append(Options0, Unbeaten, All),
    include(cheaper(Weight, Cost), All, Options).

unbeaten([], _, []).
unbeaten([Option|Options], Faultless, Unbeaten) :-
    Option = option(_, For, Against, _),
    (   member(option(_, Other, _, _), Faultless),
        For /\ Other =:= For
    ->  unbeaten(Options, Faultless, Unbeaten)
    ;   Unbeaten = [Option|Others],
        (   Against == 0
        ->  unbeaten(Options, [Option|Faultless], Others)
        ;   unbeaten(Options, Faultless, Others)
        )
    ).

cheaper(Weight, Cost, option(Size, _, Against, _)) :-
    Size + Weight * popcount(Against) < Cost.

%!  combine(+Way, +Search, +Options, :Better) is det.
%
%   Do `call(Better, Cost, Chosen)`, which is to make Chosen the leader, for each
%   union that is cheaper than the leader. Way is `greedy` or `exhaustive`.

combine(Way, Search, Options, Better) :-
    search{positives: Positives, weight: Weight, leader: Leader} :< Search,
    Contest = contest(Weight, Leader, Better),
    Nothing = union(0, Positives, 0, []),
    (   Way == greedy
    ->  greedy(Contest, Options, Nothing)
    ;   Weight > 1,
        maplist(arg(2), Options, Sets),
        \+ sets_union(Sets, Positives)
    ->  true                            % nothing fits, and how nearly is no matter
    ;   branch(Contest, Options, Nothing)
    ).

% A union is union(Spent, Uncovered, Wrong, Chosen), where Spent leaves out the uncovered.
joined(Weight, Option, union(Spent0, Uncovered0, Wrong0, Chosen), union(Spent, Uncovered, Wrong, [Option|Chosen])) :-
    Option = option(Size, For, Against, _),
    Uncovered is Uncovered0 /\ \For,
    Wrong is Wrong0 \/ Against,
    Spent is Spent0 + Size + Weight * popcount(Wrong xor Wrong0).

union_cost(Weight, union(Spent, Uncovered, _, _), Cost) :-
    Cost is Spent + Weight * popcount(Uncovered).

offer(contest(Weight, Leader, Better), Union) :-
    union_cost(Weight, Union, Cost),
    leader_cost(Leader, Best),
    (   Cost < Best
    ->  arg(4, Union, Chosen),
        call(Better, Cost, Chosen)
    ;   true
    ).

% A good leader is half the search. Greedy choice finds one, and then one or two clauses at
% a time are given up and made good greedily, for as long as that gains. Greed favours a
% wide clause with many mistakes, so it also starts with mistakes at a higher price.
greedy(Contest, Options, Nothing) :-
    arg(1, Contest, Weight),
    ( Weight =:= 1 -> Cautions = [1, 2, 4] ; Cautions = [1] ),
    forall(member(Caution, Cautions),
           ( completed(Weight, Caution, Options, Nothing, Start),
             improved(Contest, Options, Nothing, Start)
           )).

improved(Contest, Options, Nothing, Start) :-
    Contest = contest(Weight, Leader, _),
    completed(Weight, 1, Options, Start, Union),
    offer(Contest, Union),
    union_cost(Weight, Union, Cost),
    arg(4, Union, Chosen),
    (   fewer(Chosen, Dropped, Kept),
        check_patience(Leader),
        foldl(joined(Weight), Kept, Nothing, Smaller),
        exclude(==(Dropped), Options, Others),
        completed(Weight, 1, Others, Smaller, Rival),
        union_cost(Weight, Rival, Lower),
        Lower < Cost
    ->  improved(Contest, Options, Nothing, Rival)
    ;   true
    ).

fewer(Chosen, Dropped, Kept) :-
    select(Dropped, Chosen, Kept).
fewer(Chosen, Dropped, Kept) :-
    \+ nth1(9, Chosen, _),
    append(Before, [Dropped|After], Chosen),
    select(_, After, Rest),
    append(Before, Rest, Kept).

completed(Weight, Caution, Options0, Union0, Union) :-
    Union0 = union(_, Uncovered, Wrong, _),
    most_gain(Options0, Weight, Caution, Uncovered, Wrong, 0-none, _-Best, Options),
    (   Best == none
    ->  Union = Union0
    ;   joined(Weight, Best, Union0, Union1),
        completed(Weight, Caution, Options, Union1, Union)
    ).

most_gain([], _, _, _, _, Best, Best, []).
most_gain([Option|Options], Weight, Caution, Uncovered, Wrong, Most-Leading, Best, Useful) :-
    Option = option(Size, For, Against, _),
    Upper is Weight * popcount(For /\ Uncovered) - Size,
    (   Upper =< 0
    ->  most_gain(Options, Weight, Caution, Uncovered, Wrong, Most-Leading, Best, Useful)
    ;   Useful = [Option|Others],
        (   Upper > Most,
            Gain is Upper - Caution * Weight * popcount(Against /\ \Wrong),
            Gain > Most
        ->  most_gain(Options, Weight, Caution, Uncovered, Wrong, Gain-Option, Best, Others)
        ;   most_gain(Options, Weight, Caution, Uncovered, Wrong, Most-Leading, Best, Others)
        )
    ).

% Some positive is either covered by one of its options, or given up.
branch(Contest, Options0, Union) :-
    Contest = contest(Weight, Leader, _),
    check_patience(Leader),
    offer(Contest, Union),
    Union = union(Spent, Uncovered, Wrong, _),
    leader_cost(Leader, Best),
    Budget is Best - 1 - Spent,
    priced(Options0, Weight, Budget, Uncovered, Wrong, Unsorted),
    keysort(Unsorted, Priced),
    (   Priced \== [],
        least_cost(Priced, Weight, Uncovered, 0, Least),
        Least =< Budget + 0.000001
    ->  pairs_values(Priced, Options),
        scarcest(Options, Uncovered, Positive),
        partition(covers(Positive), Options, Covering, Others),
        each_covering(Covering, Contest, Others, Union)
    ;   true
    ).

each_covering([], Contest, Others, Union) :-
    branch(Contest, Others, Union).
each_covering([Option|Options], Contest, Others, Union0) :-
    arg(1, Contest, Weight),
    joined(Weight, Option, Union0, Union),
    append(Options, Others, Rest),
    \+ \+ branch(Contest, Rest, Union),
    each_covering(Options, Contest, Others, Union0).

covers(Positive, option(_, For, _, _)) :-
    getbit(For, Positive) =:= 1.

% An option's price is its literals for each positive that it would add.
priced([], _, _, _, _, []).
priced([Option|Options], Weight, Budget, Uncovered, Wrong, Priced) :-
    Option = option(Size, For, Against, _),
    Count is popcount(For /\ Uncovered),
    (   Weight * Count > Size,
        Size + Weight * popcount(Against /\ \Wrong) =< Budget
    ->  Price is Size / float(Count),
        Priced = [Price-Option|Others]
    ;   Priced = Others
    ),
    priced(Options, Weight, Budget, Uncovered, Wrong, Others).

% No positive can be had for less than the lowest price among its options.
least_cost([], Weight, Uncovered, Cost0, Cost) :-
    Cost is Cost0 + Weight * popcount(Uncovered).
least_cost([Price-option(_, For, _, _)|Priced], Weight, Uncovered0, Cost0, Cost) :-
    (   Uncovered0 == 0
    ->  Cost = Cost0
    ;   Own is Uncovered0 /\ For,
        Uncovered is Uncovered0 xor Own,
        Cost1 is Cost0 + Price * popcount(Own),
        least_cost(Priced, Weight, Uncovered, Cost1, Cost)
    ).

% The options of all the positives are counted at once, a set for each count.
scarcest(Options, Uncovered, Positive) :-
    foldl(counted, Options, [0, 0, 0, 0, 0, 0], AtLeast),
    append(AtLeast, [0], Counts),
    nextto(Enough, More, Counts),
    Exactly is Uncovered /\ Enough /\ \More,
    Exactly =\= 0,
    !,
    Positive is lsb(Exactly).

counted(option(_, For, _, _), AtLeast0, AtLeast) :-
    carried(AtLeast0, For, AtLeast).

carried([], _, []).
carried([Set0|Sets0], Carry, [Set|Sets]) :-
    Set is Set0 \/ Carry,
    Next is Set0 /\ Carry,
    carried(Sets0, Next, Sets).
