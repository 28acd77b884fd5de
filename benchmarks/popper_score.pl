:- module(popper_score,
          [ print_score/2               % +Folder, +ProgramFile
          ]).
:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(readutil)).
:- use_module(popper_references).

/** <module> Score a program on a Popper task, with nothing of either learner loaded
*/

%!  print_score(+Folder, +ProgramFile) is det.
%
%   Print the program's literals, false positives and false negatives. If the
%   task has a reference, its share of right answers on fresh examples follows.

print_score(Folder, ProgramFile) :-
    style_check(-discontiguous),
    style_check(-singleton),
    forall(member(Name, ['exs.pl', 'bk.pl']),
           ( directory_file_path(Folder, Name, File), load_files(user:File, [encoding(utf8)]) )),
    load_files(user:ProgramFile, []),
    read_file_to_terms(ProgramFile, Clauses, [encoding(utf8)]),
    aggregate_all(count, ( member(Clause, Clauses), literal(Clause, _) ), Literals),
    maplist(examples, [pos, neg], [Positives, Negatives]),
    mistakes(Positives, Negatives, Wrong, Missed),
    format('~N~d ~d ~d', [Literals, Wrong, Missed]),
    file_base_name(Folder, Task),
    forall(( task_concept(Task, Concept), fresh_accuracy(Concept, Accuracy) ), format(' ~4f', [Accuracy])),
    nl.

literal(Term, Literal) :-
    (   ( Term = (Left :- Right) ; Term = (Left, Right) )
    ->  ( literal(Left, Literal) ; literal(Right, Literal) )
    ;   Term = (\+ Body)
    ->  literal(Body, Literal)
    ;   Term \= (:- _),
        Literal = Term
    ).

examples(Label, Examples) :-
    findall(Example, ( current_predicate(user:Label/1), call(user:Label, Example) ), Examples).

fresh_accuracy(Concept, Accuracy) :-
    Count = 500,
    fresh_examples(Concept, Count, Positives, Negatives),
    mistakes(Positives, Negatives, Wrong, Missed),
    Accuracy is 1 - (Wrong + Missed) / (2 * Count).

mistakes(Positives, Negatives, Wrong, Missed) :-
    aggregate_all(count, ( member(Example, Negatives), proved(Example) ), Wrong),
    aggregate_all(count, ( member(Example, Positives), \+ proved(Example) ), Missed).

% An error, or a proof that is cut off, counts as not covered.
proved(Example) :-
    catch(call_with_inference_limit(user:Example, 1_000_000, Result), error(_, _), fail),
    !,
    Result \== inference_limit_exceeded.
