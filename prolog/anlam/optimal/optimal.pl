:- module(anlam_optimal,
          [ optimal_definition/4        % +Prover, +Settings, +Target, -Definition
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../logic/clause').
:- use_module('../cover/labels').
:- use_module('../cover/prove').
:- use_module('../task/complain').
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
effort goes to descriptions. One is _convincing_ if it is half as long as the list of the
positives, or shorter than that list and wrong on one example in twenty at most. It then
competes with the fits, each mistake at the price of the longest clause that is allowed.
*/

%!  optimal_definition(+Prover, +Settings, +Target, -Definition) is det.
%
%   Definition is `definition(Rules, Tabled, Notes)`. Notes has for each class
%   `verdict(Aim, Proved)`, and the reason if nothing fits. Aim is `fit`, `description` or,
%   where only a fit would do and none was found, `no_fit`.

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
    (   Settings.noisy == true
    ->  shortest(Problem, [], Clauses-Verdict),
        Reasons = []
    ;   first_sample(Target, Sample),
        fit_deadline(Settings, Until),
        smallest(Problem, Until, Sample, Closest-Own),
        (   Own = verdict(no_fit, Proved)
        ->  no_fit_notes(Proved, Settings, Target, Reasons)
        ;   Reasons = []
        ),
        (   Settings.noisy == auto,
            Own \= verdict(fit, _),
            shortest(Problem, Closest, Clauses-Verdict),
            Clauses \== []
        ->  true
        ;   Clauses-Verdict = Closest-Own
        )
    ),
    (   Clauses-Reasons == []-[]
    ->  Notes = [reason(no_gain)]
    ;   Notes = [Verdict|Reasons]
    ).

% The search for a fit leaves time for that for a description.
fit_deadline(Settings, Time) :-
    (   Settings.noisy == auto, Settings.time_limit \== inf
    ->  get_time(Now),
        Time is Now + Settings.time_limit * 2 / 3
    ;   Time = never
    ).

% If a fit may yet exist, no description is proved to be the answer.
no_fit_notes(true, Settings, target(Head, Modes, _, _), [reason(no_fit(Body, Settings.max_vars, Recursion))]) :-
    Body is Settings.clauselength - 1,
    ( member(Mode, Modes), same_predicate(Mode, Head) -> Recursion = true ; Recursion = false ).
no_fit_notes(false, Settings, _, [verdict(no_fit, false), reason(impatient(Settings.patience))]).

patience(Settings, Inferences) :-
    Inferences is Settings.patience * 1000000.

% The shortest description is no longer than that of Rival, or than a list of the positives.
shortest(Problem, Rival, Clauses-verdict(description, Proved)) :-
    Problem = problem(Prover, Settings, Target),
    description_length(Prover, Target, [], Listing),
    patience(Settings, Patience),
    new_leader(Settings.watch, Listing, since_better(Patience), Leader),
    (   description_length(Prover, Target, Rival, Length),
        Length < Listing
    ->  take_lead(Leader, Length, Rival)
    ;   true
    ),
    searched(Problem, description-Leader, true, Proved),
    leader_program(Leader, Clauses).

searched(problem(Prover, Settings, Target), Aim-Leader, Review, Proved) :-
    aim_weight(Aim, Weight),
    (   new_search(Prover, Settings, Target, Weight-Leader, Search)
    ->  narrate(sought(Aim, P, N), ( P is popcount(Search.positives), N is popcount(Search.negatives) )),
        unless_stopped(Settings.watch, search_rounds(Search, Review, Proved), Proved = false),
        (   Aim == fit, \+ fits(Leader)
        ->  prover_faults(Search.prover, Faults),
            forall(member(fault(Indicator, _, _, raised(Error)), Faults), warn(set_aside(Indicator, Error)))
        ;   true
        )
    ;   Proved = true
    ).

% No program's size comes near the price of a mistake in a fit.
aim_weight(fit, 100000).
aim_weight(description, 1).

% Seen has the leader's cost when last reviewed, whether that leader is `exact` or
% `noisy`, the effort at the start, and the effort after which to look for noise.
% While there is neither a fit nor a convincing description, patience is fourfold.
smallest(Problem, Until, Sample, Result) :-
    Problem = problem(Prover, Settings, _),
    aim_weight(fit, Weight),
    description_length(Prover, Sample, [], Count),
    Nothing is Weight * Count,
    patience(Settings, Patience),
    Fourfold is 4 * Patience,
    new_leader(Settings.watch, Nothing, since_better(Fourfold), Leader),
    set_patience(Leader, Fourfold, Until),
    effort(Start),
    Seen = seen(Nothing, exact, Start, 1000000),
    Review = review(Problem, Until, Sample, Leader, Seen),
    catch(( searched(problem(Prover, Settings, Sample), fit-Leader, Review, Proved),
            unless_stopped(Settings.watch, ( Review, suspect_noise(Problem, Until, Leader, Seen, 300000) ), true),
            leader_program(Leader, Clauses),
            (   arg(2, Seen, noisy)
            ->  Aim = description
            ;   fits(Leader)
            ->  Aim = fit
            ;   Aim = no_fit
            ),
            Result = Clauses-verdict(Aim, Proved)
          ),
          anlam_sample(Larger),
          smallest(Problem, Until, Larger, Result)).

fits(Leader) :-
    leader_cost(Leader, Cost),
    aim_weight(fit, Weight),
    Cost < Weight.

review(Problem, Until, Sample, Leader, Seen) :-
    Seen = seen(Reviewed, _, Start, Due),
    leader_cost(Leader, Cost),
    (   Cost < Reviewed
    ->  nb_setarg(1, Seen, Cost),
        nb_setarg(2, Seen, exact),
        check_beyond(Problem, Sample, Leader),
        ( fits(Leader) -> usual_patience(Problem, never, Leader) ; true )
    ;   true
    ),
    effort(Now),
    Spent is Now - Start,
    (   Spent > Due
    ->  Next is 4 * Spent,
        nb_setarg(4, Seen, Next),
        Share is Spent // 5,
        suspect_noise(Problem, Until, Leader, Seen, Share)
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

usual_patience(problem(_, Settings, _), Until, Leader) :-
    patience(Settings, Patience),
    set_patience(Leader, Patience, Until).

suspect_noise(Problem, Until, Leader, Seen, Effort) :-
    Problem = problem(_, Settings, target(_, _, Positives, Negatives)),
    leader_cost(Leader, Best),
    maplist(length, [Positives, Negatives], [P, N]),
    (   Settings.noisy == auto,
        Best > Settings.clauselength + 2,
        Effort > 100 * (P + N),
        new_leader(Settings.watch, P, in_all(Effort), Probe),
        unheard(searched(Problem, description-Probe, true, _)),
        leader_program(Probe, Clauses),
        leader_cost(Probe, Length),
        clauses_size(Clauses, Size),
        Mistakes is Length - Size,
        Clauses \== [], Mistakes > 0,
        once(( 2 * Length =< P ; 20 * Mistakes =< P + N )),
        Cost is Size + Settings.clauselength * Mistakes,
        Cost < Best
    ->  take_lead(Leader, Cost, Clauses),
        nb_setarg(1, Seen, Cost),
        nb_setarg(2, Seen, noisy),
        usual_patience(Problem, Until, Leader)
    ;   true
    ).

anlam_complain:problem(reason(no_fit(Body, Variables, Recursion))) -->
    ['no program fits the examples with max_body ~d and max_vars ~d'-[Body, Variables]],
    (   { Recursion == true }
    ->  ['; raise one of those, or max_clauses, with --set']
    ;   ['; raise one of those with --set, or allow recursion']
    ).
anlam_complain:problem(reason(impatient(Patience))) -->
    { More is 10 * Patience },
    ['the search for a fit was given up; --set patience=~d and a longer time_limit look further'-[More]].
anlam_complain:problem(reason(no_gain)) -->
    ['none was found that is shorter, with its mistakes, than the list of the positives'].
anlam_complain:problem(set_aside(Indicator, Error)) -->
    ['~q raised an error on a positive example ('-[Indicator]], anlam_complain:problem(raised(Error)),
    ['), so the clauses in which it did were left out; make it fail there instead'].
