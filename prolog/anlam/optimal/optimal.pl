:- module(anlam_optimal,
          [ optimal_definition/4        % +Prover, +Settings, +Target, -Definition
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../logic/clause').
:- use_module('../cover/labels').
:- use_module('../cover/space').
:- use_module('../task/modes').
:- use_module('../task/story').
:- use_module('../task/watch').
:- use_module(leader).
:- use_module(rounds).
:- use_module(sample).
:- use_module(search).

/** <module> The smallest program that fits or, with noise, the shortest description

Unless told, nobody knows whether a task has noise. So a fit is sought first, and the
shortest description only if none is found.

A fit to a wrong label is long, and the search for one longer. So now and then a little
effort goes to descriptions. One that is at most half as long as the list of the positives
competes with the fits, each mistake at the price of the longest clause that is allowed.
*/

%!  optimal_definition(+Prover, +Settings, +Target, -Definition) is det.
%
%   Definition is `definition(Rules, Tabled, Notes)`. Notes has the bounds that were met,
%   and for each class `verdict(Aim, Proved)`. Aim is `fit`, `description` or, where only
%   a fit would do and none was found, `no_fit`.

optimal_definition(Prover, Settings, Target, definition(Rules, Tabled, Notes)) :-
    class_targets(Prover, Settings, Target, Targets),
    maplist(class_program(Prover, Settings), Targets, Programs, NoteLists),
    append(Programs, Clauses),
    append(NoteLists, Notes),
    program_theory(Prover, Target, Clauses, Theory),
    theory{rules: Rules, tabled: Tabled} :< Theory.

class_targets(Prover, Settings, Target, Targets) :-
    Target = target(Head, Modes, _, _),
    (   mode_parts(Head, _, _, [])
    ->  Targets = [Target]
    ;   target_classes(Prover, Settings, Target, Space-Classes),
        findall(target(Head, Modes, Positives, Negatives),
                ( member(Class, Classes), classes_examples(Space, [Class], Positives, Negatives), Positives \== [] ),
                Targets)
    ).

class_program(Prover, Settings, Target, Clauses, Notes) :-
    Problem = problem(Prover, Settings, Target),
    Patience is Settings.patience * 1000000,
    (   Settings.noisy == true
    ->  shortest(Problem, Patience, [], Clauses-Notes)
    ;   first_sample(Target, Sample),
        smallest(Problem, Patience, Sample, Closest-Own),
        (   Settings.noisy == auto,
            Own = [verdict(no_fit, _)|_],
            shortest(Problem, Patience, Closest, Clauses-Others),
            Clauses \== []
        ->  Own = [_|Bounds],
            append(Others, Bounds, Notes)
        ;   Clauses-Notes = Closest-Own
        )
    ).

% The shortest description is no longer than that of Rival, or than a list of the positives.
shortest(Problem, Patience, Rival, Clauses-[verdict(description, Proved)|Notes]) :-
    Problem = problem(Prover, Settings, Target),
    description_length(Prover, Target, [], Listing),
    new_leader(Settings.watch, Listing, since_better(Patience), Leader),
    (   description_length(Prover, Target, Rival, Length),
        Length < Listing
    ->  take_lead(Leader, Length, Rival)
    ;   true
    ),
    searched(Problem, description-Leader, true, Proved, Notes),
    leader_program(Leader, Clauses).

searched(problem(Prover, Settings, Target), Aim-Leader, Review, Proved, Notes) :-
    aim_weight(Aim, Weight),
    (   new_search(Prover, Settings, Target, Weight-Leader, Search)
    ->  narrate(sought(Aim, P, N), ( P is popcount(Search.positives), N is popcount(Search.negatives) )),
        unless_stopped(Settings.watch, search_rounds(Search, Review, Proved), Proved = false),
        space_notes(Search.space, Notes)
    ;   Proved = true, Notes = []
    ).

% No program's size comes near the price of a mistake in a fit.
aim_weight(fit, 100000).
aim_weight(description, 1).

% Seen has the leader's cost when last reviewed, whether that leader is `exact` or
% `noisy`, the effort at the start, and the effort after which to look for noise.
smallest(Problem, Patience, Sample, Result) :-
    Problem = problem(Prover, Settings, _),
    aim_weight(fit, Weight),
    description_length(Prover, Sample, [], Count),
    Nothing is Weight * Count,
    new_leader(Settings.watch, Nothing, since_better(Patience), Leader),
    effort(Start),
    Seen = seen(Nothing, exact, Start, 1000000),
    Review = review(Problem, Sample, Leader, Seen),
    catch(( searched(problem(Prover, Settings, Sample), fit-Leader, Review, Proved, Notes),
            unless_stopped(Settings.watch, ( Review, suspect_noise(Problem, Leader, Seen, 300000) ), true),
            leader_program(Leader, Clauses),
            ( arg(2, Seen, exact), fits(Leader) -> Aim = fit ; Aim = no_fit ),
            Result = Clauses-[verdict(Aim, Proved)|Notes]
          ),
          anlam_sample(Larger),
          smallest(Problem, Patience, Larger, Result)).

fits(Leader) :-
    leader_cost(Leader, Cost),
    aim_weight(fit, Weight),
    Cost < Weight.

review(Problem, Sample, Leader, Seen) :-
    Seen = seen(Reviewed, _, Start, Due),
    leader_cost(Leader, Cost),
    (   Cost < Reviewed
    ->  nb_setarg(1, Seen, Cost),
        nb_setarg(2, Seen, exact),
        check_beyond(Problem, Sample, Leader)
    ;   true
    ),
    effort(Now),
    Spent is Now - Start,
    (   Spent > Due
    ->  Next is 4 * Spent,
        nb_setarg(4, Seen, Next),
        Share is Spent // 5,
        suspect_noise(Problem, Leader, Seen, Share)
    ;   true
    ).

% A leader that misses positives of the sample will miss others, which shows nothing.
check_beyond(problem(Prover, _, Target), Sample, Leader) :-
    (   Sample \== Target,
        Target = target(Head, Modes, Positives, Negatives),
        ( fits(Leader) -> Asked = Positives ; Asked = [] ),
        leader_program(Leader, Clauses),
        larger_sample(Prover, target(Head, Modes, Asked, Negatives), Clauses, Sample, Larger)
    ->  throw(anlam_sample(Larger))
    ;   true
    ).

suspect_noise(Problem, Leader, Seen, Effort) :-
    Problem = problem(_, Settings, target(_, _, Positives, Negatives)),
    leader_cost(Leader, Best),
    maplist(length, [Positives, Negatives], [P, N]),
    (   Settings.noisy == auto,
        Best > Settings.clauselength + 2,
        Effort > 100 * (P + N),
        Convincing is P // 2 + 1,
        new_leader(Settings.watch, Convincing, in_all(Effort), Probe),
        unheard(searched(Problem, description-Probe, true, _, _)),
        leader_program(Probe, Clauses),
        leader_cost(Probe, Length),
        clauses_size(Clauses, Size),
        Clauses \== [], Length > Size,
        Cost is Size + Settings.clauselength * (Length - Size),
        Cost < Best
    ->  take_lead(Leader, Cost, Clauses),
        nb_setarg(1, Seen, Cost),
        nb_setarg(2, Seen, noisy)
    ;   true
    ).
