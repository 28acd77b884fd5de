:- module(anlam_bridge_folds,
          [ fold_request/2              % +Request, -Answer
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../learn/crossval').
:- use_module('../task/complain').
:- use_module('../task/task').
:- use_module('../teach/curve').
:- use_module('../theory/apply').
:- use_module('../theory/print').
:- use_module(handles).
:- use_module(scores).
:- use_module(values).

/** <module> Python's requests about cross-validation

python/anlam/engine/crossval.py makes them. It asks for folds by number, so
that several processes can share the work. In `Folds/Share`, each fold is learned
from that share of the others' examples.
*/

%!  fold_request(+Request, -Answer) is semidet.

fold_request(fold_count(Handle, Folds/_), Count) :-
    handle_term(Handle, Task),
    task_folds(Task, Folds, Tests),
    length(Tests, Count).
fold_request(folds(Handle, Folds/Share, Numbers, Options), Values) :-
    handle_term(Handle, Task),
    task_folds(Task, Folds, Tests),
    (   Numbers == all
    ->  findall(Number, nth1(Number, Tests, _), Chosen)
    ;   Chosen = Numbers
    ),
    warning_once(maplist(fold_value(Task, Options, Tests, Share), Chosen, Values)).

fold_value(Task, Options, Tests, Share, Number, [Text, Clauses, Literals, Stopped, ScoreValue, Size]) :-
    nth1(Number, Tests, Positives-Negatives, Others),
    training_share(Share, Others, Training, Size),
    fold_result(Task, Options, (Positives-Negatives)-Training, fold(Theory, Score)),
    theory_text(Theory, Text),
    theory_size(Theory, Clauses, Literals),
    atom_string(Theory.stopped, Stopped),
    task_with_options(Task, Options, Bounded),
    (   memberchk(_-[_|_], Tests)
    ->  Heads = []                      % the task has negatives, even if this fold has none
    ;   Heads = Task.heads
    ),
    score_value(Bounded.put(_{positives: Positives, negatives: Negatives, heads: Heads}),
                Theory, Score, ScoreValue),
    length(Tests, Count),
    print_message(silent, anlam(fold_done(Number, Count))).
