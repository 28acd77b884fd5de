:- module(anlam_skeleton,
          [ predicate_skeleton/5,       % +Language, +Leader, +Predicate, +Size, -Draft
            draft_calls/3,              % +Language, +Draft, -Forms
            draft_parts/5               % +Language, +Draft, -Variables, -Head, -Atoms
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(language).
:- use_module(leader).
:- use_module(probe).
:- use_module(steps).
:- set_prolog_flag(optimise, true).

/** <module> The flow of data through a clause

A half-written recursive clause cannot be run, since its outputs are not yet bound. So
a clause starts as a _skeleton_: its calls to the program's own predicates, and just
the literals that compute their inputs and the head's outputs. All other literals are
_guards_. They only take proofs away, so a skeleton that misses an example is done with.

    reverse(A, B) :- head(A, C), tail(A, D), reverse(D, E), add_last(E, C, B).   % no guard
    all_even(A) :- head(A, B), even(B), tail(A, C), all_even(C).                 % two

A clause in the making is `draft(Predicate, Size, Literals, Types)`, with Predicate as
in family.pl, and Literals in an order in which they can be run.
*/

%!  predicate_skeleton(+Language, +Leader, +Predicate, +Size, -Draft) is nondet.
%
%   Draft is a skeleton for Predicate with Size literals, its head included.

predicate_skeleton(Language, Leader, Predicate, Size, draft(Predicate, Size, Literals, Types)) :-
    Predicate = predicate(Form, Inputs, _, _),
    Length is Size - 1,
    between(0, Language.max_body, Length),
    arg(Form, Language.forms, form(_, _, Head, _, _)),
    flow(Length, Language-Leader, Predicate, Head, 0, Inputs, [], [], Literals, Types).

% Idle has the new variables of each literal that nothing uses yet. The steps
% that lack an input wait their turn.
flow(0, _, predicate(_, _, Outputs, _), Types, _, Bound, [], _, [], Types) :-
    Outputs /\ \Bound =:= 0.
flow(Length, Language-Leader, Predicate0, Types0, Old, Bound0, Idle0, Inherited, [Literal|Literals], Types) :-
    Length > 0,
    check_patience(Leader),
    open_steps(Language, Types0, Old, Inherited, Steps),
    Predicate0 = predicate(_, _, Outputs, Callable),
    Unbound is Outputs /\ \Bound0,
    include(carries_data(Language, Callable, Unbound), Steps, Open),
    partition(has_inputs(Language, Unbound), Open, Ready, Waiting),
    append(_, [Step|After], Ready),
    Step = step(_, _, _, Uses, _, _),
    exclude(overlaps(Uses), Idle0, Idle1),
    Left is Length - 1,
    ( Left > 0 -> true ; Idle1 == [] ),
    take_step(Step, Types0, literal(Form, Arguments, _), Types1),
    Inputs is Uses /\ Bound0,
    Literal = literal(Form, Arguments, Inputs),
    variables_mask(Arguments, Own),
    (   literal_kind(Language, Literal, defined)
    ->  after_call(Literal, Predicate0, Predicate)
    ;   Predicate = Predicate0
    ),
    New is Own /\ \Uses,
    (   ( New =:= 0 ; overlaps(Uses, Unbound) ; arg(1, Predicate0, Form) )
    ->  Idle = Idle1
    ;   Idle = [New|Idle1]
    ),
    within_reach(Language, Idle, Left),
    Bound is Bound0 \/ Own,
    steps_after(Language, Step, After, Later),
    append(Waiting, Later, Rest),
    length(Types0, Count),
    flow(Left, Language-Leader, Predicate, Types1, Count, Bound, Idle, Rest, Literals, Types).

carries_data(Language, Callable, Unbound, step(_, Literal, Fresh, Uses, _, _)) :-
    (   literal_kind(Language, Literal, defined)
    ->  arg(1, Literal, Form),
        memberchk(Form, Callable)
    ;   Fresh = [_|_]
    ->  true
    ;   overlaps(Uses, Unbound)
    ).

has_inputs(Language, Unbound, step(_, literal(Form, Arguments, _), _, Uses, _, _)) :-
    (   overlaps(Uses, Unbound)
    ->  arg(Form, Language.forms, form(_, _, _, Ways, _)),
        maplist(supplied(Unbound), Arguments, Given),
        once(( member(Way, Ways), maplist(no_more_than, Way, Given) )),
        answers_plainly(Language, Form, Given)
    ;   true
    ).

supplied(Unbound, Argument, Given) :-
    (   integer(Argument), getbit(Unbound, Argument) =:= 0
    ->  Given = in
    ;   Given = out
    ).

no_more_than(out, _).
no_more_than(in, in).

% A literal uses up no more of Idle than it has arguments.
within_reach(Language, Idle, Left) :-
    length(Idle, Count),
    once(( arg(_, Language.forms, form(_, Values, _, _, _)), length(Values, Arity), Count =< Left * Arity )).

overlaps(Set1, Set2) :-
    Set1 /\ Set2 =\= 0.

% A clause calls its own predicate once at most, and not with its own inputs.
after_call(literal(Callee, Arguments, _), predicate(Form, Inputs, Outputs, Callable0),
           predicate(Form, Inputs, Outputs, Callable)) :-
    (   Callee == Form
    ->  once(( nth1(Place, Arguments, Argument), getbit(Inputs, Place) =:= 1, Argument \== Place )),
        selectchk(Form, Callable0, Callable)
    ;   Callable = Callable0
    ).

%!  draft_calls(+Language, +Draft, -Forms) is det.
%
%   Forms has one for each call of Draft to a predicate of the program.

draft_calls(Language, draft(_, _, Literals, _), Forms) :-
    findall(Form,
            ( member(Literal, Literals), literal_kind(Language, Literal, defined), arg(1, Literal, Form) ),
            Forms).

%!  draft_parts(+Language, +Draft, -Variables, -Head, -Atoms) is det.
%
%   Draft is the clause of Head and Atoms, whose variables are arguments of Variables.

draft_parts(Language, draft(predicate(Form, Inputs, Outputs, _), _, Literals, _), Variables, Head, Atoms) :-
    functor(Variables, variables, Language.max_vars),
    Arity is popcount(Inputs \/ Outputs),
    numlist(1, Arity, Arguments),
    maplist(literal_atom(Language, Variables), [literal(Form, Arguments, 0)|Literals], [Head|Atoms]).
