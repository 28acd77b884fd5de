:- module(anlam_optimal,
          [ optimal_definition/4        % +Prover, +Settings, +Target, -Definition
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module('../logic/clause').
:- use_module('../cover/constants', [spread/3]).
:- use_module('../cover/labels').
:- use_module('../cover/prove').
:- use_module('../cover/space').
:- use_module('../task/modes').
:- use_module('../task/story').
:- use_module('../task/watch').
:- use_module('../theory/apply').
:- use_module(leader).
:- use_module(rounds).
:- use_module(search).

/** <module> The smallest program that fits or, with noise, the shortest description

A program that is the smallest to fit some of the examples, and fits the rest, is the
smallest for all. So the search for a fit starts with a sample, and starts again with
more whenever its leader gets another example wrong.

Whether there is noise is seen in the results. A program with mistakes is _convincing_ if
its description is at most half as long as the list of the positives. It then competes with
the fits, with each mistake at the price of the longest clause that is allowed.
*/

%!  optimal_definition(+Prover, +Settings, +Target, -Definition) is det.
%
%   Definition is `definition(Rules, Tabled, Notes)`. Notes has `verdict(Aim, Proved)` for
%   each class, where Aim is `fit` or `description`, and the bounds that were met.

optimal_definition(Prover, Settings, Target, definition(Rules, Tabled, Notes)) :-
    class_targets(Prover, Settings, Target, Targets),
    maplist(class_program(Prover, Settings), Targets, Results),
    findall(rule(Clause, unknown, unknown), ( member(result(_, Clauses, _), Results), member(Clause, Clauses) ), Rules),
    findall(Note, ( member(result(_, _, Own), Results), member(Note, Own) ), Notes),
    needs_tabling(Prover, Target, Rules, Tabled).

class_targets(Prover, Settings, Target, Targets) :-
    Target = target(Head, Modes, _, _),
    (   mode_parts(Head, _, _, [])
    ->  Targets = [Target]
    ;   target_classes(Prover, Settings, Target, Space-Classes),
        findall(target(Head, Modes, Positives, Negatives),
                ( member(Class, Classes), classes_examples(Space, [Class], Positives, Negatives), Positives \== [] ),
                Targets)
    ).

% A result is result(Cost, Clauses, Notes).
class_program(Prover, Settings, Target, Result) :-
    Patience is Settings.patience * 1000000,
    Task = task(Prover, Settings, Target),
    (   Settings.noisy == true
    ->  shortest(Task, since_better(Patience), inf, [], Result)
    ;   first_sample(Target, Sample),
        smallest(Task, since_better(Patience), Sample, Fit),
        Fit = result(_, Clauses, Notes),
        (   ( Settings.noisy == false ; memberchk(verdict(fit, _), Notes) )
        ->  Result = Fit
        ;   shortest(Task, since_better(Patience), inf, Clauses, Shortest),
            Shortest = result(_, Found, _),
            ( Found == [] -> Result = Fit ; Result = Shortest )
        )
    ).

shortest(task(Prover, Settings, Target), Patience, Bound, Start, result(Cost, Clauses, [verdict(description, Proved)|Notes])) :-
    Target = target(_, _, Positives, _),
    sort(Positives, Distinct),
    length(Distinct, Count),
    Listing is min(Count, Bound),
    new_leader(Settings.watch, Listing, Patience, Leader),
    (   Start \== [],
        mistakes(Prover, Target, Start, Missed, Wrong),
        maplist(length, [Missed, Wrong], [FN, FP]),
        clauses_size(Start, Size),
        Length is Size + FN + FP,
        Length < Listing
    ->  take_lead(Leader, Length, Start)
    ;   true
    ),
    searched(Prover, Settings, Target, 1-Leader, true, Proved, Notes),
    leader_cost(Leader, Cost),
    leader_program(Leader, Clauses).

searched(Prover, Settings, Target, Goal, Review, Proved, Notes) :-
    (   new_search(Prover, Settings, Target, Goal, Search)
    ->  unless_stopped(Settings.watch, search_rounds(Search, Review, Proved), Proved = false),
        space_notes(Search.space, Notes)
    ;   Proved = true, Notes = []
    ).

smallest(Task, Patience, Sample, Result) :-
    Task = task(Prover, Settings, _),
    exact_weight(Weight),
    arg(3, Sample, Positives),
    length(Positives, Count),
    Nothing is Weight * Count,
    new_leader(Settings.watch, Nothing, Patience, Leader),
    effort(Start),
    Review = review(Task, Sample, Leader, seen(Nothing, Start, 1000000, fit)),
    catch(( searched(Prover, Settings, Sample, Weight-Leader, Review, Proved, Notes),
            finished(Review, Proved, Notes, Result)
          ),
          anlam_counterexamples(Larger),
          smallest(Task, Patience, Larger, Result)).

finished(Review, Proved, Notes, result(Cost, Clauses, [Verdict|Notes])) :-
    Review = review(Task, _, Leader, Seen),
    Task = task(_, Settings, _),
    (   watch_stopped(Settings.watch, no)
    ->  call(Review),
        ( arg(3, Seen, 1000000) -> suspect_noise(Task, Leader, Seen, 500000) ; true )
    ;   true
    ),
    leader_cost(Leader, Cost),
    leader_program(Leader, Clauses),
    exact_weight(Weight),
    (   Cost < Weight, arg(4, Seen, fit)
    ->  Verdict = verdict(fit, Proved)
    ;   Verdict = verdict(no_fit, Proved)
    ).

% Seen is seen(Cost, Start, Due, Kind): the leader's cost when it was last checked, the
% effort at the start, the effort at which to suspect noise, and whether it was found.
review(Task, Sample, Leader, Seen) :-
    Seen = seen(Checked, Start, Due, _),
    leader_cost(Leader, Cost),
    (   Cost < Checked
    ->  nb_setarg(1, Seen, Cost),
        nb_setarg(4, Seen, fit),
        check_beyond(Task, Sample, Leader)
    ;   true
    ),
    effort(Now),
    Spent is Now - Start,
    (   Spent > Due
    ->  Next is 4 * Spent,
        nb_setarg(3, Seen, Next),
        Share is Spent // 4,
        suspect_noise(Task, Leader, Seen, Share)
    ;   true
    ).

check_beyond(task(Prover, _, Target), Sample, Leader) :-
    Sample \== Target,
    leader_program(Leader, Clauses),
    leader_cost(Leader, Cost),
    exact_weight(Weight),
    Sample = target(Head, Modes, Positives0, Negatives0),
    Target = target(_, _, AllPositives, AllNegatives),
    ( Cost < Weight -> Asked = AllPositives ; Asked = [] ),
    member(Most, [5000, 1000000000]),
    maplist(spread_of(Most), [Asked, AllNegatives], [For, Against]),
    mistakes(Prover, target(Head, Modes, For, Against), Clauses, Missed, Wrong),
    maplist(with_more, [Missed, Wrong], [Positives0, Negatives0], [Positives, Negatives]),
    Positives-Negatives \== Positives0-Negatives0,
    !,
    throw(anlam_counterexamples(target(Head, Modes, Positives, Negatives))).
check_beyond(_, _, _).

spread_of(Most, Examples, Some) :-
    spread(Examples, Most, Some).

with_more(Mistaken, Known, Examples) :-
    sort(Mistaken, Distinct),
    sort(Known, Old),
    ord_subtract(Distinct, Old, New),
    length(Known, Count),
    Most is max(20, Count // 4),
    spread(New, Most, Some),
    append(Known, Some, Examples).

first_sample(target(Head, Modes, Positives0, Negatives0), target(Head, Modes, Positives, Negatives)) :-
    spread(Positives0, 50, Positives),
    spread(Negatives0, 100, Negatives).

suspect_noise(Task, Leader, Seen, Effort) :-
    Task = task(_, Settings, target(_, _, Positives, Negatives)),
    (   Settings.noisy == auto,
        maplist(length, [Positives, Negatives], [P, N]),
        leader_cost(Leader, Best),
        Best > Settings.clauselength + 2,
        Effort > 100 * (P + N),
        Convincing is P // 2 + 1,
        shortest(Task, in_all(Effort), Convincing, [], result(Length, Clauses, _)),
        clauses_size(Clauses, Size),
        Cost is Size + Settings.clauselength * (Length - Size),
        Clauses \== [], Cost =< Best, Length > Size
    ->  take_lead(Leader, Cost, Clauses),
        nb_setarg(1, Seen, Cost),
        nb_setarg(4, Seen, noisy)
    ;   true
    ).

mistakes(Prover, target(Head, _, Positives, Negatives), Clauses, Missed, Wrong) :-
    findall(rule(Clause, unknown, unknown), member(Clause, Clauses), Rules),
    needs_tabling(Prover, target(Head, _, Positives, Negatives), Rules, Tabled),
    unlogged(Prover, Quiet),
    theory_errors(Quiet, [Head], theory{rules: Rules, tabled: Tabled, ordered: false}, Positives-Negatives, Missed-Wrong, _).

needs_tabling(Prover, target(Head, _, Positives, Negatives), Rules, Tabled) :-
    findall(Indicator,
            ( member(rule(Clause, _, _), Rules),
              clause_head_literals(Clause, Own, _),
              goal_indicator(Own, Indicator),
              once(( clause_goal(Clause, Goal), goal_indicator(Goal, Indicator) ))
            ),
            Recursive),
    (   Recursive \== [],
        unlogged(Prover, Quiet),
        theory_errors(Quiet, [Head], theory{rules: Rules, tabled: [], ordered: false}, Positives-Negatives, _, [_|_])
    ->  sort(Recursive, Tabled)
    ;   Tabled = []
    ).
