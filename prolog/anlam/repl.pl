:- module(anlam_repl,
          [ start_repl/0,
            start_repl/2                % +Path, +Options
          ]).
:- reexport('../anlam').
:- reexport(teach/commands).
:- reexport(teach/dot, [save_dot/2]).
:- reexport(teach/draw).
:- reexport(teach/failure).
:- reexport(teach/help).
:- reexport(teach/picture).
:- reexport(teach/session, [current_task/1, current_theory/1]).
:- reexport(teach/steps, except([must_be_clause/1, must_be_example/1])).
:- use_module(teach/session, [open_session/2]).

/** <module> Learning by hand, at Prolog's prompt

    ?- use_module(library(anlam/repl)).
    ?- load('examples/family'), refinements(grandparent(X, Y)).

This is what `anlam repl` loads. It has all of library(anlam) too; `help` lists the commands.
*/

%!  start_repl is det.
%!  start_repl(+Path, +Options) is det.
%
%   Say how to begin, after loading the task at Path as load_task/3 does.

start_repl :-
    writeln('Begin with load(\'examples/family\'). Type help. for the commands, and halt. to leave.').

start_repl(Path, Options) :-
    open_session(Path, Options),
    current_task(Task),
    format('~p~nType help. for the commands, and halt. to leave.~n', [Task]).
