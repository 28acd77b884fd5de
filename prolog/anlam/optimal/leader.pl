:- module(anlam_leader,
          [ new_leader/4,               % +Watch, +Bound, +Patience, -Leader
            leader_cost/2,              % +Leader, -Cost
            leader_program/2,           % +Leader, -Program
            take_lead/3,                % +Leader, +Cost, +Program
            set_patience/3,             % +Leader, +Inferences, +Until
            check_patience/1,           % +Leader
            lose_patience/0,
            patiently/1,                % :Goal
            capped/3,                   % +Leader, +Inferences, :Goal
            effort/1                    % -Inferences
          ]).
:- use_module('../task/story').
:- use_module('../task/watch').
:- set_prolog_flag(optimise, true).

/** <module> The best program so far, and how long to look for a better one

The leader survives backtracking and exceptions, which is what makes the search
anytime. Patience is counted in inferences, not seconds, so that every machine
gives up at the same place.
*/

:- meta_predicate patiently(0), capped(+, +, 0).

%!  new_leader(+Watch, +Bound, +Patience, -Leader) is det.
%
%   Only a program that costs less than Bound can take the lead. Patience is
%   `since_better(Inferences)` or `in_all(Inferences)`.

new_leader(Watch, Bound, Patience, leader(Bound, [], Deadline, Patience, Watch, inf, never)) :-
    effort(Now),
    arg(1, Patience, Inferences),
    Deadline is Now + Inferences.

%!  leader_cost(+Leader, -Cost) is det.

leader_cost(Leader, Cost) :-
    arg(1, Leader, Cost).

%!  leader_program(+Leader, -Program) is det.
%
%   Program is a list of clauses.

leader_program(Leader, Program) :-
    arg(2, Leader, Program).

%!  take_lead(+Leader, +Cost, +Program) is det.

take_lead(Leader, Cost, Program) :-
    nb_setarg(2, Leader, Program),
    nb_setarg(1, Leader, Cost),
    narrate(lead(Program)),
    renew_patience(Leader).

%!  set_patience(+Leader, +Inferences, +Until) is det.
%
%   From now on patience lasts for Inferences after each better program, and at most
%   until the time Until, which may be `never`.

set_patience(Leader, Inferences, Until) :-
    nb_setarg(4, Leader, since_better(Inferences)),
    nb_setarg(7, Leader, Until),
    renew_patience(Leader).

renew_patience(Leader) :-
    (   arg(4, Leader, since_better(Inferences))
    ->  effort(Now),
        Deadline is Now + Inferences,
        nb_setarg(3, Leader, Deadline)
    ;   true
    ).

%!  check_patience(+Leader) is det.
%
%   @throws anlam_impatient, anlam_capped, or as check_watch/1 does.

check_patience(leader(_, _, Deadline, _, Watch, Cap, Until)) :-
    check_watch(Watch),
    effort(Now),
    (   ( Now > Deadline ; Until \== never, get_time(Time), Time > Until )
    ->  lose_patience
    ;   Cap \== inf, Now > Cap
    ->  throw(anlam_capped)
    ;   true
    ).

%!  lose_patience is det.
%
%   @throws anlam_impatient

lose_patience :-
    throw(anlam_impatient).

%!  patiently(:Goal) is semidet.
%
%   Run Goal once. Fails if patience runs out first.

patiently(Goal) :-
    catch(once(Goal), anlam_impatient, fail).

%!  capped(+Leader, +Inferences, :Goal) is semidet.
%
%   Run Goal once. Fails if it takes much more than Inferences. It cannot be nested.

capped(Leader, Inferences, Goal) :-
    effort(Now),
    Cap is Now + Inferences,
    setup_call_cleanup(nb_setarg(6, Leader, Cap), catch(once(Goal), anlam_capped, fail), nb_setarg(6, Leader, inf)).

%!  effort(-Inferences) is det.
%
%   Inferences have been made so far.

effort(Inferences) :-
    statistics(inferences, Inferences).
