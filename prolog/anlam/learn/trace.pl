:- module(anlam_trace,
          [ print_event/1,              % +Event
            event_text/2                % +Event, -Text
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../theory/print').

/** <module> A learner's story in words

The events, with P and N for the positives and negatives that a clause covers:

    | pool(Count)                           | FOIL has proved its components |
    | deeper(Lookahead), exact              | it tries again                 |
    | refined(Parent, Child, P, N, Gain)    | a clause has entered the beam  |
    | bottom(Example, Clause)               | an example is saturated        |
    | rlgg(Examples, Clause, P, N)          | Golem has generalised examples |
    | reduced(Clause, P, N)                 | needless literals are gone     |
    | chosen(Clause, P, N, Left)            | covering has a clause          |
    | operator(Name, Inputs, Outputs, Saved)| CIGOL has taken a step         |
    | absorbed(Inputs, Outputs)             | and the steps that follow it   |
    | rejected(Clause)                      | the user has said no           |
    | example(Sign, Example)                | MIS reads an example           |
    | added(Clause, Example, Tried)         | it has found a clause for it   |
    | refuted(Clause, Instance)             | backtracing has blamed one     |
    | given_up(Example)                     | no clause will do              |
    | by_cases(Clauses)                     | FOIL prefers a function's cases |
    | sought(Aim, P, N)                     | `optimal` starts a search      |
    | clauses(Size, Count)                  | it knows the clauses of a size |
    | skeletons(Clauses, Size, Count)       | and the programs of skeletons  |
    | guards(Clauses, Size)                 | it adds guards to those        |
    | lead(Clauses)                         | a better program is found      |
    | node(Size, Entropy)                   | `tree` has examples to split   |
    | offer(Clause, Gain, Ratio)            | it weighs a test               |
    | split(Clause)                         | and has chosen one             |
    | pruned(Size, AsTree, AsLeaf)          | a subtree gives way to a leaf  |
*/

%!  print_event(+Event) is det.
%
%   Tell Event on standard error.

print_event(Event) :-
    event_text(Event, Text),
    format(user_error, '~w~n', [Text]).

%!  event_text(+Event, -Text:string) is det.

event_text(Event, Text) :-
    words(Event, Format, Arguments0),
    maplist(argument_text, Arguments0, Arguments),
    format(string(Text), Format, Arguments).

argument_text(Argument, Text) :-
    (   Argument = clause(Clause)
    ->  clause_line(Clause, Text)
    ;   Argument = clauses(Clauses)
    ->  findall(Line, ( member(Clause, Clauses), argument_text(clause(Clause), Line) ), Lines),
        atomic_list_concat(Lines, '\n       ', Text)
    ;   Text = Argument
    ).

words(pool(Count), 'The modes allow ~D components with different covers.', [Count]).
words(deeper(Lookahead), 'Trying again, ~d literals ahead.', [Lookahead]).
words(exact, 'Trying again, with no negatives allowed.', []).
words(refined(_, Child, P, N, Gain), '  ~w  +~d -~d, net gain ~2f', [clause(Child), P, N, Gain]).
words(bottom(Example, Clause), 'Saturated ~w~n  ~w', [clause(Example), clause(Clause)]).
words(rlgg(Examples, Clause, P, N), 'rlgg of ~w~n  ~w  +~d -~d', [clauses(Examples), clause(Clause), P, N]).
words(reduced(Clause, P, N), 'Reduced to ~w  +~d -~d', [clause(Clause), P, N]).
words(chosen(Clause, P, N, Left), 'Chose ~w  +~d -~d, leaving ~d', [clause(Clause), P, N, Left]).
words(operator(Name, Inputs, Outputs, Saved), '~w saves ~d symbols:~n  from ~w~n  to   ~w',
      [Name, Saved, clauses(Inputs), clauses(Outputs)]).
words(absorbed(Inputs, Outputs), 'That counts the absorptions which it allows:~n  from ~w~n  to   ~w',
      [clauses(Inputs), clauses(Outputs)]).
words(rejected(Clause), 'Rejected ~w', [clause(Clause)]).
words(example(Sign, Example), 'Read the ~w example ~w', [Sign, clause(Example)]).
words(added(Clause, Example, Tried), '  Too specific, since it misses ~w~n  Added, as candidate ~D: ~w',
      [clause(Example), Tried, clause(Clause)]).
words(refuted(Clause, Instance), '  Too general, since this instance is false: ~w~n  Removed ~w',
      [clause(Instance), clause(Clause)]).
words(given_up(Example), '  No clause was found for ~w', [clause(Example)]).
words(by_cases(Clauses), 'A definition by cases is shorter:~n       ~w', [clauses(Clauses)]).
words(sought(fit, P, N), 'Seeking the smallest fit to ~D positives and ~D negatives', [P, N]).
words(sought(description, P, N), 'Seeking the shortest description of ~D positives and ~D negatives', [P, N]).
words(clauses(Size, Count), '  Clauses up to size ~d: ~D worth combining', [Size, Count]).
words(skeletons(Clauses, Size, Count), '  Programs of ~d skeletons up to size ~d: ~D with hope', [Clauses, Size, Count]).
words(guards(Clauses, Size), '  Guards for programs of ~d clauses, up to size ~d', [Clauses, Size]).
words(lead(Clauses), '  Best ~w', [clauses(Clauses)]).
words(node(Size, Entropy), '~D examples, entropy ~3f', [Size, Entropy]).
words(offer(Clause, Gain, Ratio), '  ~w  gain ~3f, ratio ~3f', [clause(Clause), Gain, Ratio]).
words(split(Clause), '  Split by ~w', [clause(Clause)]).
words(pruned(Size, AsTree, AsLeaf), 'Pruned a subtree of ~D examples: ~2f errors expected, and ~2f as a leaf',
      [Size, AsTree, AsLeaf]).
