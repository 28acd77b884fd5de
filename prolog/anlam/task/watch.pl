:- module(anlam_watch,
          [ new_watch/2,                % +Seconds, -Watch
            check_watch/1,              % +Watch
            unless_stopped/3,           % +Watch, :Goal, :Instead
            watch_stopped/2,            % +Watch, -Why
            stoppable/1                 % :Goal
          ]).

/** <module> Stop learning early, and keep what has been learned

The time limit and Ctrl-C both throw anlam_stop(Why). Each step of learning
runs under unless_stopped/3, so the steps before it keep their results.
*/

:- meta_predicate
    unless_stopped(+, 0, 0),
    stoppable(0).

%!  new_watch(+Seconds, -Watch) is det.

new_watch(Seconds, watch(Deadline, no)) :-
    (   Seconds == inf
    ->  Deadline = never
    ;   get_time(Now),
        Deadline is Now + Seconds
    ).

%!  check_watch(+Watch) is det.
%
%   @throws anlam_stop(time_limit) once the time is up.

check_watch(watch(Deadline, _)) :-
    (   Deadline \== never,
        get_time(Now),
        Now >= Deadline
    ->  throw(anlam_stop(time_limit))
    ;   true
    ).

%!  unless_stopped(+Watch, :Goal, :Instead) is semidet.
%
%   Run Goal once, or Instead if learning is stopped before Goal ends.

unless_stopped(Watch, Goal, Instead) :-
    (   watch_stopped(Watch, no)
    ->  catch(once(Goal), anlam_stop(Why), ( nb_setarg(2, Watch, Why), Instead ))
    ;   call(Instead)
    ).

%!  watch_stopped(+Watch, -Why) is det.
%
%   Why is `no`, `time_limit` or `interrupt`.

watch_stopped(watch(_, Why), Why).

%!  stoppable(:Goal) is semidet.
%
%   Run Goal once. At the Prolog prompt, Ctrl-C then stops learning instead of
%   entering the debugger. A handler that the caller has set is left alone.

stoppable(Goal) :-
    (   thread_self(main),
        on_signal(int, Handler, Handler),
        Handler == debug
    ->  setup_call_cleanup(on_signal(int, _, interrupt), once(Goal), on_signal(int, _, Handler))
    ;   once(Goal)
    ).

:- public interrupt/1.

interrupt(_) :-
    throw(anlam_stop(interrupt)).
