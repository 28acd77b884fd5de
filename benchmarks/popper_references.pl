:- module(popper_references,
          [ task_concept/2,             % ?Task, ?Concept
            holds/2,                    % +Concept, +Example
            fresh_examples/4            % +Concept, +Count, -Positives, -Negatives
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(random)).
:- use_module(library(solution_sequences)).

/** <module> What Popper's list and robot tasks mean, and new examples of it

A program can fit ten examples by accident. Inputs here stay where the task's
background has facts (its even/1 may stop at 10), and negatives are near misses.
*/

%!  task_concept(?Task, ?Concept) is nondet.

task_concept('synthesis-alleven', all_even).
task_concept('synthesis-contains', six_or_nine).
task_concept('synthesis-dropk', drop).
task_concept('noisy-dropk-20', drop).
task_concept('synthesis-droplast', drop_last).
task_concept('synthesis-filter', evens).
task_concept('synthesis-finddupl', duplicate).
task_concept('synthesis-length', length).
task_concept('synthesis-next', next).
task_concept('synthesis-reverse', reverse).
task_concept('synthesis-sorted', sorted).
task_concept('robots-recursion', to_the_top).

%!  holds(+Concept, +Example) is semidet.

holds(Concept, Example) :-
    once(reference(Concept, Example)).

reference(all_even, f(List)) :- maplist(even, List).
reference(six_or_nine, f(List)) :- member(X, [6, 9]), memberchk(X, List).
reference(drop, f(List, K, Rest)) :- length(Front, K), append(Front, Rest, List).
reference(drop_last, f(List, Front)) :- append(Front, [_], List).
reference(evens, f(List, Evens)) :- include(even, List, Evens).
reference(duplicate, f(List, X)) :- selectchk(X, List, Rest), memberchk(X, Rest).
reference(length, f(List, Length)) :- length(List, Length).
reference(next, next_list(List, Next)) :- nextto(x, Next, List).
reference(reverse, f(List, Reversed)) :- reverse(List, Reversed).
reference(sorted, f(List)) :- msort(List, List).
reference(to_the_top, f(w(X, _), w(X, 100))).

even(X) :- X mod 2 =:= 0.

%!  fresh_examples(+Concept, +Count, -Positives, -Negatives) is det.
%
%   There are Count of each, the same on every run.

fresh_examples(Concept, Count, Positives, Negatives) :-
    set_random(seed(1)),
    findall(E, limit(Count, ( repeat, once(drawn(Concept, E)), holds(Concept, E) )), Positives),
    findall(E, limit(Count, ( repeat, once(drawn(Concept, E)), \+ holds(Concept, E) )), Negatives).

drawn(all_even, f(List)) :- numbers(1-12, 50, Halves), maplist(plus, Halves, Halves, Evens), changed(100, Evens, List).
drawn(six_or_nine, f(List)) :- numbers(1-40, 100, List).
drawn(drop, f(List, K, Rest)) :-
    numbers(2-40, 100, List),
    length(List, Length),
    random_between(1, Length, K),
    output(drop, f(List, K, Right), Right, 100, Rest).
drawn(drop_last, f(List, Front)) :- numbers(2-30, 100, List), output(drop_last, f(List, Right), Right, 100, Front).
drawn(evens, f(List, Evens)) :- numbers(1-12, 10, List), output(evens, f(List, Right), Right, 10, Evens).
drawn(duplicate, f(List, X)) :- numbers(2-40, 100, List), random_member(X, List).
drawn(length, f(List, Length)) :- numbers(1-10, 9, List), random_between(0, 10, Length).
drawn(next, next_list(List, Next)) :-
    numbers(2-20, 100, Numbers),
    random_select(x, List, Numbers),
    random_member(Next, Numbers).
drawn(reverse, f(List, Reversed)) :- numbers(1-12, 9, List), output(reverse, f(List, Right), Right, 9, Reversed).
drawn(sorted, f(List)) :- numbers(2-30, 100, Numbers), msort(Numbers, Sorted), changed(100, Sorted, List).
drawn(to_the_top, f(w(X, Y), w(ToX, ToY))) :-
    random_between(1, 99, Y),
    maplist(random_between(1, 100), [X, OtherX, OtherY]),
    random_member(ToX, [X, OtherX]),
    random_member(ToY, [100, OtherY]).

numbers(Shortest-Longest, Most, List) :-
    random_between(Shortest, Longest, Length),
    length(List, Length),
    maplist(random_between(1, Most), List).

output(Concept, Example, Right, Most, Output) :-
    holds(Concept, Example),
    (   maybe
    ->  changed(Most, Right, Output)
    ;   random_between(1, Most, Extra),
        ( maybe, random_select(_, Right, Output) ; random_select(Extra, Output, Right) )
    ).

% List is List0, or has another number in one place.
changed(Most, List0, List) :-
    (   maybe,
        length(List0, Length),
        random_between(1, Length, Index)
    ->  random_between(1, Most, Other),
        nth1(Index, List0, _, Rest),
        nth1(Index, List, Other, Rest)
    ;   List = List0
    ).
