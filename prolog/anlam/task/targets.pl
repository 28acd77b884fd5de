:- module(anlam_targets,
          [ task_targets/3              % +Task, +Algorithm, -Targets
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../logic/clause').
:- use_module(complain).
:- use_module(modes).
:- use_module(program).

/** <module> What is to be learned, checked before any search

A target is one head mode with its examples and the body modes open to it:

    target(Head, Modes, Positives, Negatives)
*/

%!  task_targets(+Task, +Algorithm, -Targets) is det.
%
%   Targets are in an order in which each uses only itself and those before it.
%
%   @error anlam(Problem) if there is nothing to learn, or nothing to learn with.

task_targets(Task, Algorithm, Targets) :-
    task{name: Name, heads: Heads, positives: Positives, negatives: Negatives} :< Task,
    (   Heads == []
    ->  refuse(file(Name), no_head_mode)
    ;   Positives == []
    ->  refuse(file(Name), no_positives)
    ;   true
    ),
    forall(( member(Head, Heads), mode_indicator(Head, Target) ), own_predicate(Task.program, Target)),
    shared_out(Heads, Positives, Negatives, Targets0, Strays),
    (   Strays == []
    ->  true
    ;   refuse(file(Name), stray_examples(Strays, Heads))
    ),
    maplist(with_modes(Task), Targets0, Targets1),
    in_dependency_order(Targets1, Targets2),
    maplist(with_usable_modes(Task, Algorithm), Targets2, Targets, Complaints),
    append(Complaints, All),
    list_to_set(All, Distinct),
    forall(member(Where-Problem, Distinct), warn(Where, Problem)).

shared_out([], Positives, Negatives, [], Strays) :-
    append(Positives, Negatives, Strays).
shared_out([Head|Heads], Positives0, Negatives0, Targets0, Strays) :-
    mode_instance(Head, Atom, _),
    partition(subsumes_term(Atom), Positives0, Own, Positives),
    partition(subsumes_term(Atom), Negatives0, Against, Negatives),
    (   Own == []
    ->  Targets0 = Targets
    ;   Targets0 = [target(Head, _, Own, Against)|Targets]
    ),
    shared_out(Heads, Positives, Negatives, Targets, Strays).

% Without determinations for a target, every body mode applies to it.
with_modes(Task, target(Head, _, Positives, Negatives), target(Head, Modes, Positives, Negatives)) :-
    mode_indicator(Head, Indicator),
    findall(Predicate, member(Indicator-Predicate, Task.determinations), Allowed),
    (   Allowed == []
    ->  Open = Task.bodies
    ;   include(mode_among(Allowed), Task.bodies, Open)
    ),
    partition(same_predicate(Head), Open, Recursive, Plain),
    append(Plain, Recursive, Modes).

mode_among(Indicators, Mode) :-
    mode_indicator(Mode, Indicator),
    memberchk(Indicator, Indicators).

% Where targets need each other, the first declared does without the others.
in_dependency_order([], []).
in_dependency_order([First|Others], [target(Head, Modes, Positives, Negatives)|Targets]) :-
    once((   select(target(Head, Modes0, Positives, Negatives), [First|Others], Later),
             \+ ( member(Mode, Modes0), awaits(Head, Later, Mode) )
         ;   First = target(Head, Modes0, Positives, Negatives),
             Later = Others
         )),
    exclude(awaits(Head, Later), Modes0, Modes),
    in_dependency_order(Later, Targets).

awaits(Head, Later, Mode) :-
    \+ same_predicate(Head, Mode),
    member(target(Other, _, _, _), Later),
    same_predicate(Other, Mode),
    !.

with_usable_modes(Task, Algorithm, target(Head, Modes0, Positives, Negatives),
                  target(Head, Modes, Positives, Negatives), Complaints) :-
    partition(defined(Task), Modes0, Defined, Undefined),
    mode_places(Head, Places),
    findall(Type, member(in(Type), Places), Given),
    supplied_types(Defined, Given, Types),
    partition(inputs_among(Types), Defined, Modes, Unfed),
    findall(Where-undefined_mode(Indicator, Names),
            ( member(Mode, Undefined),
              mode_indicator(Mode, Indicator),
              mode_origin(Mode, Where),
              findall(Name, current_predicate(Task.program:Name/_), Names)
            ),
            Missing),
    unsupplied(Unfed, Types, Unsupplied),
    append(Unsupplied, Missing, Complaints),
    (   Modes == [], Algorithm-Complaints \== cigol-[]
    ->  mode_indicator(Head, Target),
        (   Complaints = [Where-Problem|_]
        ->  refuse(Where, no_usable_mode(Target, Problem))
        ;   refuse(file(Task.name), no_body_mode(Target))
        )
    ;   true
    ).

% One line of a bias may declare many predicates, and they share a complaint.
unsupplied(Modes, Types, Complaints) :-
    findall((Where-Type)-Indicator,
            ( member(Mode, Modes),
              mode_origin(Mode, Where),
              mode_indicator(Mode, Indicator),
              mode_places(Mode, Places),
              once(( member(in(Type), Places), \+ memberchk(Type, Types) ))
            ),
            Pairs),
    sort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    findall(Where-unsupplied_type(Type, Indicators, Types), member((Where-Type)-Indicators, Groups), Complaints).

defined(Task, Mode) :-
    mode_instance(Mode, Goal, _),
    predicate_property(Task.program:Goal, defined).

supplied_types(Modes, Types0, Types) :-
    (   member(Mode, Modes),
        inputs_among(Types0, Mode),
        mode_places(Mode, Places),
        member(out(Type), Places),
        \+ memberchk(Type, Types0)
    ->  supplied_types(Modes, [Type|Types0], Types)
    ;   Types = Types0
    ).

inputs_among(Types, Mode) :-
    mode_places(Mode, Places),
    forall(member(in(Type), Places), memberchk(Type, Types)).

anlam_complain:problem(no_head_mode) -->
    ['nothing says what to learn: add a head mode, such as :- modeh(1, grandparent(+person, +person)).'].
anlam_complain:problem(no_positives) -->
    ['there are no positive examples'].
anlam_complain:problem(stray_examples(Examples, Heads)) -->
    { Examples = [First|_],
      goal_indicator(First, Name/_),
      findall(Known, ( member(Head, Heads), mode_indicator(Head, Known/_) ), Names)
    },
    ['no head mode fits '], some_shown(Examples), suggestion(Name, Names).
anlam_complain:problem(undefined_mode(Name/Arity, Names)) -->
    ['~q is declared but has no clauses, so it is not used'-[Name/Arity]], suggestion(Name, Names).
anlam_complain:problem(unsupplied_type(Type, Indicators, Types)) -->
    ['nothing supplies the type ~q, so no clause can pass it to '-[Type]], some_shown(Indicators),
    suggestion(Type, Types).
anlam_complain:problem(no_usable_mode(Target, Problem)) -->
    ['no body mode is usable for ~q: '-[Target]], anlam_complain:problem(Problem).
anlam_complain:problem(no_body_mode(Target)) -->
    ['no body mode applies to ~q: add a modeb, and a determination if it has others; '-[Target],
     'or in a Popper task, a body_pred. ',
     'Without one, only cigol can learn, from the structure of the examples themselves'].
