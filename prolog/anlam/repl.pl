:- module(anlam_repl,
          [ start_repl/0,
            start_repl/2,               % +Path, +Options
            current_task/1              % -Task
          ]).
:- reexport('../anlam').

/** <module> The prompt of `anlam repl`
*/

:- dynamic current_task/1.

%!  start_repl is det.
%!  start_repl(+Path, +Options) is det.
%
%   Say how to begin, after loading the task at Path as load_task/3 does.

start_repl :-
    format('Try: load_task(\'examples/family\', Task), learn(Task, Theory), print_theory(Theory).~n').

start_repl(Path, Options) :-
    load_task(Path, Task, Options),
    asserta(current_task(Task)),
    format('~p~nTry: current_task(Task), learn(Task, Theory), print_theory(Theory).~n', [Task]).

%!  current_task(-Task) is semidet.
%
%   Task is the one that the prompt was started with.
